"""`fromscratch practice --questions`: a chapter's written questions, in a terminal."""

from fromscratch.cli._practice_asking import SKIP, read_line, show
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.questions import Question, questions_in
from fromscratch.display.prose import plain_text
from fromscratch.practice.question import verdict_on
from fromscratch.practice.written import key_to

_KEYS = "Type an answer, or: hint, solution, skip, quit."
_IN_WORDS = "Answer this one in words, on paper. Then type: solution"


def ask_questions(catalog: Catalog, place: str, count: int | None, shows_solutions: bool) -> None:
    """`place` is a chapter, as in span, or a question to start from, as in span:3."""
    name, colon, start = place.partition(":")
    chapter = catalog.chapter(name)
    questions = questions_in(chapter.script) if chapter.script else []
    if not questions:
        raise ValueError(f'"{chapter.title}" has no written questions')
    if colon and start not in [str(question.number) for question in questions]:
        raise ValueError(f'"{chapter.title}" has questions 1 to {len(questions)}, but no {start!r}')
    if not shows_solutions:
        show(_KEYS)
    for question in questions[int(start or 1) - 1 :][: count or (1 if shows_solutions else None)]:
        print(f"\n{chapter.title}, question {question.number} of {len(questions)}\n")
        print(plain_text(question.text))
        try:
            if shows_solutions or _ask(question):
                print(f"\nSolution:\n{plain_text(question.solution)}")
        except EOFError:
            again = f"fromscratch practice --questions {chapter.name}:{question.number}"
            print(f"\nTo go on from here: {again}")
            return


def _ask(question: Question) -> bool:
    """Take answers until one is right. Return whether to show the solution."""
    key = key_to(question.answer) if question.answer else None
    how = key.form.hint if key else _IN_WORDS
    show(f"\n{how}")
    while (word := (text := read_line()).lower()) not in (*SKIP, "solution", "steps", "show"):
        if word == "hint":
            print(plain_text(question.hint))
        elif key is None or word in ("", "help", "?"):
            show(f"{how}\n{_KEYS}")
        else:
            correct, feedback, readable = verdict_on(text, key)
            show(f"Not right. {feedback}" if readable and not correct else feedback)
            if correct:
                return True
    return word not in SKIP
