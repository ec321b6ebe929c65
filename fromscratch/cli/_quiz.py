"""The command that sets a quiz."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from fromscratch._files import check_outputs, write_together
from fromscratch._text import printable
from fromscratch.cli._assignment import add_course_options, names


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "make a different paper for each student, to print or for Moodle"
    parser = commands.add_parser("quiz", help=summary, description=summary)
    questions = parser.add_mutually_exclusive_group(required=True)
    questions.add_argument(
        "--topics",
        action="extend",
        type=names,
        help="those of `fromscratch practice`, one for each question, with levels: rref:1,det:2",
    )
    questions.add_argument(
        "--assignment", metavar="FILE", type=Path, help="ask its [[problems]], for their points"
    )
    questions.add_argument("--week", metavar="N", type=int, help="ask that week's quiz of --course")
    add_course_options(parser)
    parser.add_argument("--variants", metavar="N", type=int, default=1, help="how many papers")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same papers")
    parser.add_argument("--title", help="by default the assignment's, or Quiz")
    parser.add_argument("--instructions", metavar="TEXT", help="to print at the top of each paper")
    parser.add_argument(
        "--points",
        action="extend",
        type=names,
        default=[],
        help="on paper: one number for all the questions, or one for each: 3,5",
    )
    parser.add_argument("--html", metavar="FILE", help="write the papers and their worked keys")
    parser.add_argument("--latex", metavar="FILE", help="write the same in LaTeX, to edit")
    parser.add_argument("--moodle", metavar="FILE", help="write a question bank in Moodle XML")
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    import secrets
    from decimal import Decimal

    from fromscratch.classroom.quiz import Topic, kept_within, papers
    from fromscratch.classroom.quiz_latex import quiz_latex
    from fromscratch.classroom.quiz_layout import INSTRUCTIONS, lay_out, read_points
    from fromscratch.classroom.quiz_moodle import question_bank, why_left_out
    from fromscratch.classroom.quiz_page import quiz_page
    from fromscratch.course.content.assignment import Assignment
    from fromscratch.course.content.catalog import Catalog
    from fromscratch.display.terminal import say, tell
    from fromscratch.formatting import counted

    outputs = {"--html": arguments.html, "--latex": arguments.latex, "--moodle": arguments.moodle}
    if not any(outputs.values()):
        raise ValueError(
            "say where the quiz should go: --html FILE, --moodle FILE or --latex FILE."
        )
    check_outputs([str(path) for path in (arguments.assignment, arguments.course) if path], outputs)
    catalog, notes = Catalog.load(arguments.pack, course=arguments.course), []
    topics: list[Topic] = arguments.topics
    title, points = "Quiz", []
    if (week := arguments.week) is not None:
        if not catalog.course:
            raise ValueError("--week needs --course: your file, or a track such as linear-algebra")
        quizzes = {n: each.quiz for n, each in enumerate(catalog.course.weeks, 1) if each.quiz}
        if week not in quizzes:
            others = ", ".join(map(str, quizzes)) or "none"
            raise ValueError(f"week {week} has no quiz. The weeks that have one: {others}.")
        topics, title = [*quizzes[week]], f"{catalog.course.title}, week {week}"
    if arguments.assignment:
        assignment = Assignment.read(arguments.assignment, catalog)
        sets = [each for each in assignment.problems for _ in range(each.count)]
        if not sets:
            raise ValueError(f"{arguments.assignment} has no [[problems]] to print.")
        if assignment.points:
            notes.append("the exercises under [points] are in Python, and are left out.")
        topics, title = [*sets], assignment.title
        points = [Decimal(str(each.points)) for each in sets]
    if course := catalog.course:
        topics = [kept_within(course.read_by(week), topic) for topic in topics]
    title = printable(title if arguments.title is None else arguments.title)
    points = read_points(arguments.points, len(topics)) or points
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    dealt = papers(topics, arguments.variants, seed)
    files: dict[str, str | bytes] = {}
    if arguments.html or arguments.latex:
        words = INSTRUCTIONS if arguments.instructions is None else arguments.instructions
        layout = lay_out(dealt, title, printable(" ".join(words.split())), points)
        writers = {arguments.html: quiz_page, arguments.latex: quiz_latex}
        files |= {path: write(dealt, layout) for path, write in writers.items() if path}
    if arguments.moodle:
        reasons = {topic: why_left_out(topic) for topic in topics}
        notes += [f"{each} is left out of Moodle: {why}." for each, why in reasons.items() if why]
        if not all(reasons.values()):
            files[arguments.moodle] = question_bank(topics, arguments.variants, seed, title)
        elif files:
            notes.append(f"no topic remains for Moodle, so {arguments.moodle} was not written.")
        else:
            raise ValueError(f"no topic remains. {' '.join(notes)} Use --html or --latex.")
    write_together(files)
    questions = counted(len(topics), "question")
    say(f"Wrote {counted(len(dealt), 'paper')} of {questions}. --seed {seed} makes them again.")
    if mixed := list(dict.fromkeys(each.topic for each in dealt[0] if each.level is None)):
        example = "level = 2" if arguments.assignment else f"{mixed[0]}:2"
        notes.append(
            f"the papers differ in difficulty, because no level is given for "
            f"{', '.join(mixed)}. Give one from 1 to 3, as in {example}."
        )
    tell("warning", *notes)
    return 0
