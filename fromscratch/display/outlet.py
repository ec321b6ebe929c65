"""Where `show` and `explore` send their output: to the course's site, a notebook or a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Output = dict[str, Any]  # As in site/web/src/python/protocol.ts. Its "text" is for a terminal.

_receiver: ContextVar[Callable[[Output], object] | None] = ContextVar("receiver", default=None)


@contextmanager
def capture(callback: Callable[[Output], object]) -> Iterator[None]:
    """Within this block, every output is given to the callback."""
    token = _receiver.set(callback)
    try:
        yield
    finally:
        _receiver.reset(token)


def in_notebook() -> bool:
    return "ipykernel" in sys.modules


def send(output: Output, markdown: str) -> None:
    if (callback := _receiver.get()) is not None:
        callback(output)
    elif in_notebook():
        forms = {"text/plain": output["text"], "text/markdown": markdown}
        sys.modules["IPython.display"].display(forms, raw=True)
    else:
        print(output["text"])
