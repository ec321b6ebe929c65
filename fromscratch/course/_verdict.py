"""What the judge says of one answer."""

from typing import NamedTuple

from fromscratch.course.result import Status


class Cause(NamedTuple):
    """Why an answer is wrong. The ID stays the same when the text is reworded.

    A known mistake's ID, such as `sample-divisor`, is unique within its exercise. An ID with a
    colon, such as `slip:caret` or `relation:transposed`, means the same in every exercise.
    """

    id: str
    text: str


class Verdict(NamedTuple):
    """The status, one paragraph for each problem, and the causes that those paragraphs name."""

    status: Status
    problems: list[str]
    mistakes: tuple[Cause, ...] = ()
