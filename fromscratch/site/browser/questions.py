"""A chapter's written questions: the verdict on what was put in the form."""

from functools import partial
from typing import Any

from fromscratch.practice import written
from fromscratch.practice.question import verdict_on
from fromscratch.site.browser import forms


def mark(key: written.Answer, answer: forms.Answer) -> dict[str, Any]:
    """`key` is the question's answer as data. What cannot be read is not marked."""
    judge = written.key_to(key)
    check = partial(verdict_on, key=judge)
    try:
        correct, feedback, _ = check(forms.readable(judge.form, answer, check))
    except forms.UnreadableError as error:
        return {"status": "todo", "feedback": str(error), "box": error.box}
    return {"status": "passed" if correct else "failed", "feedback": "" if correct else feedback}
