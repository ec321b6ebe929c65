"""A process that gets the checks ready once, and forks a worker for each student. Linux only.

It never sees an answer. Its standard input is a socket, on which the grader sends "+" with a
worker's pipes, and later "-" to end that worker. It answers "=" if the worker left no process and
no file behind. Otherwise it exits, and the grader starts another in a new folder or sandbox.
"""

import ctypes
import gc
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import GraderError
from fromscratch.course.runners._worker import Worker
from fromscratch.course.runners.in_process import InProcessRunner

assert sys.platform == "linux"

_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36


def serve(exercises: list[Exercise]) -> None:
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # No child can reach into this process's memory.
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # Whatever a child leaves running becomes ours.
    runner = InProcessRunner()
    for exercise in exercises:
        with suppress(GraderError):  # The worker will meet it again, and report it.
            runner.verdict(exercise, exercise.solution)
    gc.freeze()  # Or each child's collector would copy all the memory that they share.
    grader, files = socket.socket(fileno=0), _files()
    while pipes := socket.recv_fds(grader, 1, 3)[1]:
        if (child := os.fork()) == 0:
            _become_worker(runner, pipes)
        for pipe in pipes:
            os.close(pipe)
        grader.recv(1)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        if _has_children() or _files() != files:
            return
        grader.send(b"=")


def _become_worker(runner: InProcessRunner, pipes: list[int]) -> None:
    try:
        for standard, pipe in enumerate(pipes):
            os.dup2(pipe, standard)  # The first takes the socket's place.
            os.close(pipe)
        Worker(runner).serve()
    finally:
        os._exit(1)


def _has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def _files() -> dict[Path, int]:
    return {path: path.lstat().st_ctime_ns for path in [Path(), *Path().rglob("*")]}


if __name__ == "__main__":
    serve([Exercise(Path(source)) for source in sys.argv[1:]])
