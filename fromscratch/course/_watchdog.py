"""Noticing that an answer will never finish, without blaming it for a busy machine."""

import faulthandler
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from types import FrameType
from typing import NoReturn

from fromscratch.course._running import Outcome, Program, learners_line

# In seconds. A right answer takes milliseconds a call. The clock is counted in this thread's
# ticks, which come more slowly on a busy machine and not at all on a sleeping one.
_TICK = 0.05
_CALL_PROCESSOR_LIMIT = 2
_CALL_CLOCK_LIMIT = 6
_EXERCISE_CLOCK_LIMIT = 30
_FROZEN_LIMIT = 8
_FROZEN_IMPORT_LIMIT = 120


class Watchdog(threading.Thread):
    """Calls `on_hang` with the run that is stuck. A thread cannot be stopped, so that must exit."""

    def __init__(self, on_hang: Callable[[Outcome], NoReturn]) -> None:
        super().__init__(daemon=True)
        self._on_hang = on_hang
        self._watched = threading.get_ident()
        self._is_on_duty = False
        self._exercise_clock = 0.0

    def __enter__(self) -> None:
        self._exercise_clock, self._is_on_duty = 0.0, True
        _exit_if_frozen_for(_FROZEN_LIMIT)

    def __exit__(self, *_: object) -> None:
        self._is_on_duty = False

    def run(self) -> None:
        call, processor, clock = None, 0.0, 0.0
        while True:
            start = time.process_time()
            time.sleep(_TICK)
            if not self._is_on_duty:
                faulthandler.cancel_dump_traceback_later()
                continue
            frame = sys._current_frames()[self._watched]
            self._exercise_clock += _TICK
            if call is not Program.running or call is None:
                call, processor, clock = Program.running, 0.0, 0.0
            elif not _is_importing(frame):  # A library's start-up is not the learner's time.
                processor += time.process_time() - start
                clock += _TICK
            _exit_if_frozen_for(_FROZEN_IMPORT_LIMIT if _is_importing(frame) else _FROZEN_LIMIT)
            if (
                processor > _CALL_PROCESSOR_LIMIT
                or clock > _CALL_CLOCK_LIMIT
                or self._exercise_clock > _EXERCISE_CLOCK_LIMIT
            ):
                self._on_hang(replace(call or Outcome(), line=learners_line(frame)))


def _exit_if_frozen_for(seconds: float) -> None:
    """One huge operation, like 9**9**9, starves every Python thread. faulthandler's is not one."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)


def _is_importing(frame: FrameType) -> bool:
    files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
    return any(file.startswith("<frozen importlib") for file in files)
