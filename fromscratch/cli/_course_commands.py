"""What each of the learner's commands does."""

import json
import shlex
import textwrap
from argparse import Namespace
from pathlib import Path

from fromscratch._extras import require
from fromscratch.course import catalog as _catalog
from fromscratch.course import progress as _progress
from fromscratch.course import workspace as _workspace
from fromscratch.course.grader import Grader, read_answers


def _chosen(arguments: Namespace) -> list[_catalog.Exercise]:
    return _catalog.select(arguments.names) or list(_catalog.all_exercises())


def run_init(arguments: Namespace) -> int:
    folder = arguments.folder
    changes = _workspace.init(folder, arguments.solved)
    is_here = folder.resolve() == Path.cwd().resolve()
    place = "This folder" if is_here else folder
    print(f"{place} holds the course, with {len(_catalog.all_exercises())} exercises.")
    if changes.updated or changes.kept:
        print(f"Files added: {len(changes.added)}. Brought up to date: {len(changes.updated)}.")
    if changes.kept:
        print("Kept as you have them:", *changes.kept, sep="\n    ")
    steps = ["python chapters/01_vectors.py", "fromscratch watch"]
    if not is_here:
        is_plain = shlex.quote(folder.as_posix()) == folder.as_posix()
        steps.insert(0, f"cd {folder}" if is_plain else f'cd "{folder}"')
    print("\nTo begin:", *steps, sep="\n    ")
    return 0


def run_check(arguments: Namespace) -> int:
    exercises = _chosen(arguments)
    workspace = _workspace.current_workspace()
    answers = read_answers(workspace, exercises)
    with Grader(_workspace.cache_of(workspace)) as grader:
        if arguments.json:
            results = list(grader.grade(answers))
            print(json.dumps({"exercises": [result.as_json() for result in results]}, indent=2))
        else:
            from fromscratch.cli import _course_view as view

            results = view.with_progress(grader.grade(answers), len(answers))
            (view.show_each if arguments.names else view.show_course)(results, workspace)
    _progress.remember(workspace, answers, results)
    return 0 if all(result.passed for result in results) else 1


def run_watch(arguments: Namespace) -> int:
    exercises = _chosen(arguments)
    workspace = _workspace.current_workspace()
    require("course", "watchfiles")
    from fromscratch.cli._course_watch import watch

    return watch(workspace, exercises)


def run_list(arguments: Namespace) -> int:
    from fromscratch.cli._course_view import show_list

    exercises = _chosen(arguments)
    statuses = [""] * len(exercises)
    if workspace := _workspace.find_workspace(Path.cwd()):
        statuses = _progress.last_statuses(workspace, read_answers(workspace, exercises))
    show_list(exercises, statuses)
    return 0


def run_hint(arguments: Namespace) -> int:
    exercise = _catalog.find(arguments.name)
    workspace = _workspace.find_workspace(Path.cwd())
    count = total = len(exercise.hints)
    if workspace and not arguments.all:
        count = _progress.take_hint(workspace, exercise)
    for number, hint in enumerate(exercise.hints[:count], start=1):
        print(textwrap.fill(f"Hint {number} of {total}: {hint}", 80, subsequent_indent="    "))
    if count < total:
        print(f"\nFor a stronger one, run `fromscratch hint {exercise.name}` again.")
    else:
        print(f"\nStill stuck? `fromscratch solution {exercise.name}` prints a solution.")
    return 0


def run_solution(arguments: Namespace) -> int:
    print(_catalog.find(arguments.name).solution, end="")
    return 0


def run_reset(arguments: Namespace) -> int:
    exercise = _catalog.find(arguments.name)
    workspace = _workspace.current_workspace()
    backup = _workspace.reset(workspace, exercise)
    print(f"{exercise.path} is the stub again.")
    if backup:
        print(f"Your version is in {backup.relative_to(workspace).as_posix()}.")
    return 0
