"""What the judge says of one answer."""

from typing import NamedTuple

from fromscratch.course.result import Cause, Status

SIGNATURE = Cause.plain(
    "types:signature", "types", "the stub's type annotations or defaults were changed."
)
TOO_LONG = Cause.plain("limit:time", "limit", "the code took too long, as in an endless loop.")


class Verdict(NamedTuple):
    """The status of the values, a paragraph for each problem, and the causes that those name.

    An answer whose values passed has one kind of problem left: a signature that is not the stub's.
    """

    status: Status
    problems: list[str]
    mistakes: tuple[Cause, ...] = ()
