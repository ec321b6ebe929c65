"""The process that runs learners' code: one JSON request a line in, one JSON verdict a line out."""

import builtins
import json
import math
import os
import queue
import sys
import threading
from functools import cache
from pathlib import Path
from typing import NoReturn

import fromscratch
from fromscratch.course._feedback import describe_hang
from fromscratch.course._judge import Judge
from fromscratch.course._running import Outcome
from fromscratch.course._watchdog import Watchdog
from fromscratch.course.catalog import Exercise
from fromscratch.course.result import Status, shorten

_judge_for = cache(Judge)


class Worker:
    def __init__(self) -> None:
        # Keep the pipes for ourselves, where neither print() nor input() can reach them.
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._requests: queue.Queue[bytes] = queue.Queue()
        self._watchdog = Watchdog(self._on_hang)
        self._source = ""

    def serve(self) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        self._watchdog.start()
        self._send({"ready": True})
        while True:
            request = json.loads(self._requests.get())
            self._source = request["source"]
            try:
                self._judge(_judge_for(Exercise(Path(request["exercise"]))))
            except Exception as error:  # Even printing a result can run the learner's code.
                cause = shorten(f"{type(error).__name__}: {error}")
                self._reply("failed", [f"The checks could not finish. {cause}"], is_spoiled=True)

    def _judge(self, judge: Judge) -> None:
        before = _shared_state()
        with self._watchdog:
            status, problems, _ = judge.verdict(self._source)
        self._reply(status, problems, is_spoiled=_shared_state() != before)

    def _listen(self) -> None:
        for line in self._incoming:
            self._requests.put(line)
        os._exit(0)  # The grader has gone, however that came about.

    def _on_hang(self, outcome: Outcome) -> NoReturn:
        self._reply("failed", [describe_hang(outcome, self._source)], is_spoiled=True)
        os._exit(0)

    def _reply(self, status: Status, problems: list[str], is_spoiled: bool) -> None:
        self._send({"status": status, "problems": problems, "is_spoiled": is_spoiled})

    def _send(self, message: dict[str, object]) -> None:
        self._outgoing.write(json.dumps(message).encode() + b"\n")
        self._outgoing.flush()


def _shared_state() -> list[object]:
    """What one answer might alter, to the harm of the next."""
    owners = (builtins, math, fromscratch, fromscratch.Vector, fromscratch.Matrix)
    functions = [
        {name: id(value) for name, value in vars(owner).items() if callable(value)}
        for owner in owners
    ]
    return [functions, threading.active_count(), sys.getrecursionlimit(), Path.cwd(), sys.path[:]]


if __name__ == "__main__":
    Worker().serve()
