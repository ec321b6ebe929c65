"""The grader's end of the worker: started when needed, and again after a hang or a crash."""

import json
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

from fromscratch.course._python import python_command
from fromscratch.course.catalog import Exercise
from fromscratch.course.result import Status, quote_line


class WorkerProcess:
    def __init__(self, folder: Path, cache: Path) -> None:
        self._folder = folder
        self._log = folder / "worker.log"
        self._environment = os.environ | {
            "HYPOTHESIS_STORAGE_DIRECTORY": str(cache),
            "PYTHONHASHSEED": "0",  # Sets keep their order from one check to the next.
            "PYTHONOPTIMIZE": "",  # A learner's asserts count.
            "PYTHONBREAKPOINT": "0",
            "MPLBACKEND": "agg",  # plt.show() does not wait for anybody.
            "OMP_NUM_THREADS": "1",  # NumPy's idle threads would count as the learner's time.
        }
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Let the worker get ready in the background."""
        if self._process is None:
            self._is_ready = False
            with self._log.open("wb") as log:
                self._process = subprocess.Popen(
                    python_command("fromscratch.course._worker"),
                    cwd=self._folder,
                    env=self._environment,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                )

    def verdict(self, exercise: Exercise, source: str) -> tuple[Status, list[str]]:
        """How the source behaves. The worker times itself, so this needs no timeout."""
        self.start()
        assert self._process is not None
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None
        assert replies is not None
        if not self._is_ready and not replies.readline():
            cause = self._last_words().strip().rpartition("\n")[2]
            raise ChildProcessError(f"the grader's worker could not start: {cause}")
        self._is_ready = True
        request = json.dumps({"exercise": str(exercise.source), "source": source})
        with suppress(OSError):  # If it has died, the empty reply says so.
            requests.write(request.encode() + b"\n")
            requests.flush()
        line = replies.readline()
        if not line:
            return "failed", [_explain_death(self._last_words(), source)]
        reply = json.loads(line)
        if reply["is_spoiled"]:
            self.close()
        return reply["status"], reply["problems"]

    def close(self) -> None:
        if self._process is not None:
            process, self._process = self._process, None
            with suppress(OSError), process:
                process.kill()

    def _last_words(self) -> str:
        self.close()
        return self._log.read_text(encoding="utf-8", errors="replace")


def _explain_death(log: str, source: str) -> str:
    if "Timeout (" not in log:
        return (
            "Your code ended the Python process before it gave an answer. "
            "Does it call os._exit(), or use up all the memory?"
        )
    place = re.search(r'File "<your file>", line (\d+)', log)
    return (
        "Your code took too long and was stopped. One operation did not finish: "
        "is a number huge, or a sequence endless?"
    ) + quote_line(source, int(place[1]) if place else None)
