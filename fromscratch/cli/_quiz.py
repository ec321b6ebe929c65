"""The command that sets a quiz."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable

from fromscratch._files import check_outputs, write_together
from fromscratch._text import printable
from fromscratch.cli._assignment import names


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "make a different paper for each student, to print or for Moodle"
    parser = commands.add_parser("quiz", help=summary, description=summary)
    parser.add_argument(
        "--topics",
        required=True,
        action="extend",
        type=names,
        help="those of `fromscratch practice`, one for each question: rref,det,det",
    )
    parser.add_argument("--variants", metavar="N", type=int, default=1, help="how many papers")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same papers")
    parser.add_argument("--title", default="Quiz")
    parser.add_argument("--html", metavar="FILE", help="write the papers and their worked keys")
    parser.add_argument("--moodle", metavar="FILE", help="write a question bank in Moodle XML")
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    import secrets

    from fromscratch.classroom.quiz import papers
    from fromscratch.classroom.quiz_moodle import question_bank
    from fromscratch.classroom.quiz_page import quiz_page
    from fromscratch.display.terminal import say
    from fromscratch.formatting import counted

    if not (arguments.html or arguments.moodle):
        raise ValueError("say where the quiz should go: --html FILE, --moodle FILE, or both.")
    check_outputs([], {"--html": arguments.html, "--moodle": arguments.moodle})
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    dealt, title = papers(arguments.topics, arguments.variants, seed), printable(arguments.title)
    writers: dict[str, Callable[..., str | bytes]]
    writers = {arguments.html: quiz_page, arguments.moodle: question_bank}
    write_together({path: write(dealt, title) for path, write in writers.items() if path})
    questions = counted(len(arguments.topics), "question")
    say(f"Wrote {counted(len(dealt), 'paper')} of {questions}. --seed {seed} makes them again.")
    return 0
