"""`fromscratch practice --assignment`: a student's paper homework, saved after every try."""

from pathlib import Path

from fromscratch._files import write_atomically
from fromscratch._text import printable
from fromscratch.classroom.marks import as_number
from fromscratch.cli._practice_asking import SKIP, STEPS, read_line, show, show_question
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.sources import suggestion
from fromscratch.course.workspace.files import HOMEWORK, catalog_of, current_workspace
from fromscratch.formatting import counted
from fromscratch.practice.choosing import is_concept
from fromscratch.practice.homework import Homework, Item, ProblemSet, rule_for
from fromscratch.practice.sheet import Sheet

_KEYS = "Type an answer, or: skip, quit. Each try is saved, and you can come back later."


def do_homework(word: str) -> None:
    """Ask the problems that can still earn their points."""
    workspace = current_workspace()
    source = _find(word, workspace / HOMEWORK)
    assignment = Assignment.read(source, catalog_of(workspace))
    if not assignment.problems:
        raise ValueError(f"{word} sets only exercises in Python: run `fromscratch watch`")
    path = workspace / HOMEWORK / f"{assignment.name}.json"
    homework = _open(path, assignment)
    if homework.unseen:
        if len(homework.unseen) < len(homework.sheet.answers):
            show(f"The assignment has changed. New: {', '.join(i.name for i in homework.unseen)}.")
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, homework.sheet.as_json())
    left = [item for item in homework.items if not homework.standing(item).is_over]
    count = len(homework.items)
    show(f"{printable(assignment.title)}: {counted(count, 'problem')}, {len(left)} left to do.")
    try:
        show(_KEYS * bool(left))
        for item in left:
            number, points = homework.items.index(item) + 1, as_number(item.points)
            print(f"\nProblem {number} of {count} ({item.name}, {_points(points)})\n")
            _ask(item, homework, path)
    except EOFError:
        print()
    _sum_up(_open(path, assignment), assignment, path.relative_to(workspace).as_posix())


def _find(word: str, folder: Path) -> Path:
    """A file, or the name of one that `init` put in the workspace."""
    for path in (Path(word), folder / word, folder / f"{word}.toml"):
        if path.is_file() and path.suffix != ".json":
            return path
    names = sorted(path.stem for path in folder.glob("*.toml"))
    known = f"This workspace has {', '.join(names)}." if names else "Name your teacher's file."
    raise ValueError(f"there is no assignment {word!r}.{suggestion(word, names)} {known}")


def _open(path: Path, assignment: Assignment) -> Homework:
    return Homework(assignment.problems, _read(path) if path.exists() else Sheet(assignment.name))


def _read(path: Path) -> Sheet:
    try:
        sheet = Sheet.read(path.read_bytes())
        if not sheet.is_for(path.stem):
            raise ValueError(f"it holds answers to {printable(sheet.assignment)}")
    except ValueError as error:
        raise ValueError(
            f"{path} cannot be read: {error}. It is left as it is. "
            "If you move it away, you start again with new numbers."
        ) from None
    return sheet


def _ask(item: Item, homework: Homework, path: Path) -> None:
    shown = None
    while not (standing := homework.standing(item)).is_over:
        posed = homework.asking(item)
        if posed is not shown:
            show_question(shown := posed)
            show(rule_for(posed))
            if standing.state == "wrong":
                show("Your last try: {}\nNot right. {}".format(*map(printable, standing.wrong[-1])))
        text = read_line()
        if text.lower() in SKIP:
            return
        if text.lower() in (*STEPS, "", "help", "?"):
            show(f"{posed.form.hint}\n{_KEYS}\n{_help_with(item)}")
            continue
        _catch_up(homework, path)
        verdict = homework.answer(item, text)
        write_atomically(path, homework.sheet.as_json())
        show("Not right. " * (verdict.readable and not verdict.correct) + verdict.feedback)
        if verdict.readable and (state := homework.standing(item).state) != "right":
            after = {"wrong": "Try again, or type: skip", "lost": "This one takes no more tries."}
            print(after.get(state, ""))


def _catch_up(homework: Homework, path: Path) -> None:
    """Another terminal may have saved since."""
    if path.exists():
        saved = _read(path)
        if saved.seed != homework.sheet.seed:
            raise ValueError(f"{path} was replaced, and has other numbers now. Start again.")
        homework.sheet.answers |= saved.answers


def _help_with(item: Item) -> str:
    posed = item.posed
    options = f" --chapter {posed.chapter}" * is_concept(posed.topic)
    command = f"fromscratch practice {ProblemSet(posed.topic, posed.level)}{options} --steps"
    return f"Homework shows no steps. To see a problem of this kind worked: {command}"


def _sum_up(homework: Homework, assignment: Assignment, file: str) -> None:
    standings = [(item, homework.standing(item)) for item in homework.items]
    earned = sum(item.points for item, standing in standings if standing.state == "right")
    total = as_number(sum(item.points for item in homework.items))
    show(f"\nYour answers earn {as_number(earned)} of {_points(total)}.")
    if left := [item.name for item, standing in standings if not standing.is_over]:
        show(f"Left to do: {', '.join(left)}. The same command asks them again.")
    if assignment.points:
        exercises = ", ".join(each.name for each in assignment.exercises)
        show(f"This assignment also has exercises in Python: {exercises}.")
    show(
        f"Hand in {'your exercises and ' * bool(assignment.points)}{file}, or a zip of the folder."
    )


def _points(points: float) -> str:
    return f"{points} point{'s' * (points != 1)}"
