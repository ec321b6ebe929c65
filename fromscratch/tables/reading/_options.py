"""What a user can tell the reader."""

from typing import NamedTuple


class Options(NamedTuple):
    """Each settles one doubt about a file. None leaves it to the evidence."""

    delimiter: str | None
    decimal: str | None
    encoding: str
    header: bool | None
    total: bool | None
    drop_flags: bool
