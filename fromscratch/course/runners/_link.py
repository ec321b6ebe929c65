"""The grader's end of a worker: starting one, talking to it, and ending it."""

import json
import os
import queue
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import GraderError
from fromscratch.course.runners.command import python_command

_LONGEST_REPLY = 10_000_000  # bytes
_PATIENCE = 600  # Seconds. The worker times itself: this is for one whose watchdog is dead.


class WorkerLink:
    """A worker's two pipes and its log. `start` is given their far ends, and says how to end it."""

    def __init__(self, start: Callable[[int, int, int], Callable[[], None]]) -> None:
        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        self._requests = os.fdopen(requests, "wb")
        self._replies: queue.Queue[bytes] = queue.Queue(1)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._is_ready = False
        threading.Thread(target=self._listen, args=[os.fdopen(replies, "rb")], daemon=True).start()
        try:
            self._end = start(their_input, their_output, self._log.fileno())
        finally:
            os.close(their_input)
            os.close(their_output)

    def ask(self, request: list[str]) -> dict[str, Any] | None:
        """The reply, or None if the worker has died."""
        if not self._is_ready and self._reply() is None:
            cause = self.log().strip().rpartition("\n")[2]
            raise GraderError(f"the grader's worker could not start: {cause}")
        self._is_ready = True
        with suppress(OSError):  # If it has died, the empty reply says so.
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()
        return self._reply()

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read(_LONGEST_REPLY).decode(errors="replace")

    def close(self) -> None:
        self._end()
        with suppress(OSError):
            self._requests.close()
        self._log.close()
        with suppress(queue.Empty):  # Make room for the listener's last word.
            self._replies.get_nowait()

    def _listen(self, replies: IO[bytes]) -> None:
        with replies:
            for line in iter(lambda: replies.readline(_LONGEST_REPLY), b""):
                self._replies.put(line)
        self._replies.put(b"")

    def _reply(self) -> dict[str, Any] | None:
        for _ in range(_PATIENCE):  # Second by second, so that Ctrl-C is heard on Windows too.
            try:
                return dict(json.loads(self._replies.get(timeout=1)))
            except queue.Empty:
                continue
            except (ValueError, TypeError):
                break
        return None


class Launcher:
    """Starts clean workers: by forking a warm parent on Linux, and otherwise as new processes."""

    def __init__(self, cache: Path, prefix: Sequence[str], warm: list[Exercise]) -> None:
        self._prefix = prefix
        self._warm = [str(exercise.source) for exercise in warm if not exercise.missing_modules]
        self._environment = os.environ | {
            "HYPOTHESIS_STORAGE_DIRECTORY": str(cache),
            "PYTHONHASHSEED": "0",  # Sets keep their order from one check to the next.
            "PYTHONOPTIMIZE": "",  # A learner's asserts count.
            "PYTHONBREAKPOINT": "0",
            "MPLBACKEND": "agg",  # plt.show() does not wait for anybody.
            "OMP_NUM_THREADS": "1",  # NumPy's idle threads would count as time and memory.
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._parent: socket.socket | None = None
        self._parents_end = ExitStack()

    def launch(self) -> WorkerLink:
        return WorkerLink(self._fork if self._warm and sys.platform == "linux" else self._spawn)

    def close(self) -> None:
        self._parent = None
        self._parents_end.close()

    def _spawn(self, requests: int, replies: int, log: int) -> Callable[[], None]:
        return self._run(["fromscratch.course.runners._worker"], requests, replies, log)

    def _fork(self, requests: int, replies: int, log: int) -> Callable[[], None]:
        if self._parent is None:
            self._parent, theirs = socket.socketpair()
            self._parent.settimeout(10)
            self._parents_end.enter_context(self._parent)
            with theirs:
                command = ["fromscratch.course.runners._warm_parent", *self._warm]
                end = self._run(command, theirs.fileno(), subprocess.DEVNULL, log)
            self._parents_end.callback(end)
        if sys.platform == "linux":
            with suppress(OSError):  # If it has died, the worker's silence says so.
                socket.send_fds(self._parent, [b"+"], [requests, replies, log])
        return self._end_fork

    def _end_fork(self) -> None:
        """The parent ends its child. It is kept only if it says that nothing was left behind."""
        with suppress(OSError):
            assert self._parent is not None
            self._parent.send(b"-")
            if self._parent.recv(1) == b"=":
                return
        self.close()

    def _run(self, command: list[str], stdin: int, stdout: int, stderr: int) -> Callable[[], None]:
        folder = tempfile.TemporaryDirectory(prefix="fromscratch-", ignore_cleanup_errors=True)
        process = subprocess.Popen(
            [*self._prefix, *python_command(*command)],
            cwd=folder.name,
            env=self._environment,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )

        def end() -> None:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(process.pid, signal.SIGKILL)  # With whatever the answer started.
            process.kill()
            process.wait()
            folder.cleanup()

        return end
