"""What the judge says of one answer."""

from typing import NamedTuple

from fromscratch.course.result import Cause, Status

TOO_LONG = Cause.plain("limit:time", "limit", "the code took too long, as in an endless loop.")


class Verdict(NamedTuple):
    """The status, one paragraph for each problem, and the causes that those paragraphs name."""

    status: Status
    problems: list[str]
    mistakes: tuple[Cause, ...] = ()
