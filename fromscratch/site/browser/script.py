"""A chapter's cells as one script: each cell starts from what the cells above it have left."""

import decimal
import random
from collections.abc import Callable
from contextlib import suppress

from fromscratch.site.browser.cells import Notebook, Output
from fromscratch.site.browser.snapshot import HiddenStateError, Snapshot


class Script(Notebook):
    """To run a cell, call `rewind` with the cells above it, and `run` the rest in order."""

    def __init__(self) -> None:
        super().__init__()
        self._done: list[str | None] = []  # A cell that failed is None, and so matches no text.
        self._ways_back: dict[int, Callable[[], None]] = {}  # By the number of cells done.
        self._unused_chance = random.getstate()

    def rewind(self, above: list[str]) -> int:
        """Go to the latest point that these cells share with the past. Return how many are done."""
        count = 0
        while count < min(len(above), len(self._done)) and above[count] == self._done[count]:
            count += 1
        if count < len(self._done):
            self._ways_back = {n: way for n, way in self._ways_back.items() if n <= count}
            count = max(self._ways_back)
            self._ways_back[count]()
            del self._done[count:]
        return count

    def run(self, source: str, name: str, emit: Callable[[Output], object]) -> bool:
        if len(self._done) not in self._ways_back:
            with suppress(HiddenStateError):  # The way back to here then starts at an earlier cell.
                self._ways_back[len(self._done)] = self._way_back()
        has_ended = super().run(source, name, emit)
        self._done.append(source if has_ended else None)
        return has_ended

    def _way_back(self) -> Callable[[], None]:
        variables = Snapshot(vars(self._module))
        chance, decimals = random.getstate(), decimal.getcontext().copy()
        is_chance_unused = chance == self._unused_chance

        def go_back() -> None:
            variables.restore()
            decimal.setcontext(decimals.copy())
            if is_chance_unused:  # With no seed, each run of a script draws new numbers.
                random.seed()
                self._unused_chance = random.getstate()
            else:
                random.setstate(chance)

        return go_back
