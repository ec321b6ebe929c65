"""The process that runs learners' code: one JSON request a line in, one JSON reply a line out."""

import json
import os
import queue
import signal
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import NoReturn

from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge.judge import verdict_on_hang
from fromscratch.course.result import TOO_LARGE, GraderError
from fromscratch.course.runners._watchdog import Watchdog
from fromscratch.course.runners.in_process import InProcessRunner, shared_state

_MEMORY_LIMIT = 500 * 2**20  # bytes


class Worker:
    def __init__(self, runner: InProcessRunner) -> None:
        # Keep the pipes for ourselves, where neither print() nor input() can reach them.
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._runner = runner
        self._requests: queue.Queue[bytes] = queue.Queue()
        self._watchdog = Watchdog(self._on_hang)
        self._question = self._source = ""

    def serve(self) -> NoReturn:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the grader.
        threading.Thread(target=self._listen, daemon=True).start()
        self._watchdog.start()
        _limit_memory()
        self._send(ready=True)
        while True:
            self._question, exercise, self._source = json.loads(self._requests.get())
            try:
                self._answer(Exercise(Path(exercise)))
            except GraderError as error:
                self._send(error=str(error))

    def _answer(self, exercise: Exercise) -> None:
        before = shared_state(), threading.active_count()
        if self._question == "observe":
            with self._watchdog.on_duty(patience=20):  # Watching slows an answer down.
                value: object = self._runner.observe(exercise, self._source)
            is_spoiled = False
        else:
            with self._watchdog.on_duty():
                value = verdict = self._runner.verdict(exercise, self._source)
            is_spoiled = TOO_LARGE in verdict.mistakes
        is_spoiled |= (shared_state(), threading.active_count()) != before
        self._send(value=value, is_spoiled=is_spoiled)

    def _listen(self) -> None:
        for line in self._incoming:
            self._requests.put(line)
        os._exit(0)  # The grader has gone, however that came about.

    def _on_hang(self, frame: FrameType) -> NoReturn:
        try:
            if self._question == "verdict":
                self._send(value=verdict_on_hang(frame, self._source), is_spoiled=True)
        finally:
            os._exit(0)

    def _send(self, **message: object) -> None:
        self._outgoing.write(json.dumps(message).encode() + b"\n")
        self._outgoing.flush()


def _limit_memory() -> None:
    """Only Linux enforces this. It counts memory to write in, and not the libraries' code."""
    if sys.platform == "linux":
        import resource

        outer, _ = resource.getrlimit(resource.RLIMIT_DATA)
        limit = _MEMORY_LIMIT if outer == resource.RLIM_INFINITY else min(outer, _MEMORY_LIMIT)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


if __name__ == "__main__":
    Worker(InProcessRunner()).serve()
