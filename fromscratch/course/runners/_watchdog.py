"""Noticing that an answer will never finish, without blaming it for a busy machine.

So no limit is on the clock. An answer is charged for the processor's time that it uses, and for
the time that it chooses to wait.
"""

import faulthandler
import gc
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import NoReturn

from fromscratch.course.judge.running import Outcome, Program, stop_call

# In seconds. A right answer takes milliseconds a call.
_TICK = 0.05
_CALL_LIMIT = 2
_EXERCISE_LIMIT = 30
_FROZEN_LIMIT = 5


class Watchdog(threading.Thread):
    """Calls `on_hang` with the stuck frame. A thread cannot be stopped, so that must exit."""

    def __init__(self, on_hang: Callable[[FrameType], NoReturn]) -> None:
        super().__init__(daemon=True)
        self._on_hang = on_hang
        self._watched = threading.get_ident()
        self._patience = 0  # By how much the limits are multiplied. It is 0 while off duty.
        self._call: Outcome | None = None
        self._call_time = self._exercise_time = 0.0
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, file=2, chain=True)

    @contextmanager
    def on_duty(self, patience: int = 1) -> Iterator[None]:
        self._exercise_time, self._patience = 0.0, patience
        _exit_if_frozen_for(_FROZEN_LIMIT)
        try:
            yield
        finally:
            self._patience = 0

    def run(self) -> None:
        while True:
            with suppress(MemoryError):  # The answer has taken it all, and will soon hear of it.
                self._watch_for_a_tick()

    def _watch_for_a_tick(self) -> None:
        spent = _sleep_a_tick()
        frame = frame_of(self._watched)
        patience, is_importing = self._patience, _is_importing(frame)
        _exit_if_frozen_for(_EXERCISE_LIMIT if is_importing else _FROZEN_LIMIT)
        if not patience:
            return
        if self._call is not Program.running or self._call is None:
            self._call, self._call_time = Program.running, 0.0
        elif not is_importing:  # A library's start-up is not the learner's time.
            self._call_time += spent
        self._exercise_time += spent
        if self._call_time > _CALL_LIMIT * patience and stop_call(frame):
            return  # The judge will say why. If the call is still there at the next tick, we exit.
        if max(self._call_time / _CALL_LIMIT, self._exercise_time / _EXERCISE_LIMIT) > patience:
            self._on_hang(frame)


def frame_of(thread: int) -> FrameType:
    """Where another thread is now.

    Python 3.11 can deadlock if the garbage collector starts inside `_current_frames`.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return sys._current_frames()[thread]
    finally:
        if was_enabled:
            gc.enable()


def _sleep_a_tick() -> float:
    """Return the time to charge for it.

    A thread that computes keeps Python's lock for a switch interval after another asks for it.
    So if we wake on time, the answer was waiting, which costs a third as much as computing.
    A busy machine only makes us late. A late tick costs a little, so that even there a wait ends.
    """
    processor, clock = time.process_time(), time.perf_counter()
    time.sleep(_TICK)
    was_waiting = time.perf_counter() - clock < _TICK + sys.getswitchinterval()
    return max(time.process_time() - processor, _TICK / 3 if was_waiting else _TICK / 30)


def _exit_if_frozen_for(seconds: float) -> None:
    """One huge operation, like 9**9**9, starves every Python thread, but not these timers."""
    if sys.platform == "win32":  # It has no timer that counts the processor's time.
        faulthandler.dump_traceback_later(4 * seconds, exit=True, file=2)
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _is_importing(frame: FrameType) -> bool:
    files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
    return any(file.startswith("<frozen importlib") for file in files)
