"""A chapter's written questions: the form for an answer, and the verdict on it."""

from typing import Any

from fromscratch.practice import written
from fromscratch.site.browser import forms
from fromscratch.site.browser.paper import sentence


def mark(key: written.Answer, answer: forms.Answer) -> dict[str, Any]:
    """`key` is the question's answer as data. What cannot be read is not marked."""
    judge = written.key_to(key)
    try:
        fault = judge.fault(forms.as_text(judge.form, answer))
    except forms.UnreadableError as error:
        return {"status": "todo", "feedback": str(error), "box": error.box}
    except ValueError as error:
        return {"status": "todo", "feedback": sentence(error)}
    return {"status": "failed" if fault else "passed", "feedback": fault or ""}
