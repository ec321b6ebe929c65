"""What each of the learner's commands does."""

import json
import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from fromscratch._extras import MissingExtraError, require
from fromscratch._files import user_cache
from fromscratch.cli._assignment import load_for_students, quoted
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog, Track, exercises_in, topics_of
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.proofreading import chapters_left_in
from fromscratch.course.content.sealing import write_sealed
from fromscratch.course.grader import Answer, Grader, read_answers
from fromscratch.course.runners.processes import ProcessRunner
from fromscratch.course.workspace import files as _workspace
from fromscratch.course.workspace import progress as _progress
from fromscratch.display.terminal import tell


def _chosen(arguments: Namespace) -> list[Exercise]:
    """What the names and the track stand for, as far as the workspace holds it."""
    workspace = _workspace.find_workspace(Path.cwd())
    catalog = _workspace.catalog_of(workspace)
    held = _workspace.exercises_of(workspace, catalog)
    for name in arguments.names:
        _require_held(name, catalog.select([name]), held)
    track = _track(arguments.track, workspace, catalog)
    in_order = track.exercises if track else []
    if not arguments.track:
        in_order += [exercise for exercise in held if exercise not in in_order]
    wanted = set(held).intersection(catalog.select(arguments.names) or held)
    if not wanted.intersection(in_order):
        place = "among those that you named" if arguments.names else "in this workspace"
        raise ValueError(f"{arguments.track or 'the course'} has no exercise {place}")
    return [exercise for exercise in in_order if exercise in wanted]


def _track(word: str | None, workspace: Path | None, catalog: Catalog) -> Track | None:
    """The one that was named, or else the one that the workspace follows."""
    name = word or _workspace.track_of(workspace)
    return catalog.track(name) if name else None


def _named(arguments: Namespace) -> Exercise:
    return _workspace.catalog_of(_workspace.find_workspace(Path.cwd())).find(arguments.name)


def _require_held(name: str, meant: list[Exercise], held: list[Exercise]) -> None:
    if not set(meant) & set(held):
        raise ValueError(
            f"{name} is not part of this workspace. "
            f"To add it, run `fromscratch init . --only {name}` in the workspace's top folder."
        )


def run_init(arguments: Namespace) -> int:
    folder, catalog = arguments.folder, load_for_students(arguments)
    if arguments.track and (arguments.course or _workspace.course_of(folder)):
        raise ValueError("a course file has its own order of chapters, so leave out --track")
    files = catalog.course.assignments if catalog.course and not arguments.only else ()
    if not catalog.course and (kept := _workspace.course_of(folder)):
        catalog = Catalog.load(arguments.pack, course=kept)
    track = catalog.course or _track(arguments.track, folder, catalog)
    files = (arguments.assignment,) if arguments.assignment else files
    sets = {file: Assignment.read(file, catalog) for file in files}
    part = sets[files[0]].exercises if arguments.assignment else _part(arguments, catalog, track)
    homework = [file for file in files if sets[file].problems]
    followed = track.name if track and not catalog.course else None
    changes = _workspace.init(folder, catalog, part, arguments.solved, followed, homework)
    installed = _workspace.catalog_of(folder)
    held = _workspace.exercises_of(folder, installed)
    is_here = folder.resolve() == Path.cwd().resolve()
    place = "This folder" if is_here else folder
    extent = "the course" if set(held) >= set(installed.taught) else "part of the course"
    work = f"{len(held)} exercise{'s' * (len(held) != 1)}{' and paper homework' * bool(homework)}"
    print(f"{place} holds {extent}, with {work}.", flush=True)
    if track:
        print(f'It follows {"" if catalog.course else "the track "}"{track.title}".', flush=True)
    if changes.updated or changes.kept:
        print(f"Files added: {len(changes.added)}. Brought up to date: {len(changes.updated)}.")
    if changes.kept:
        print("Kept as you have them:", *changes.kept, sep="\n    ")
    first = catalog.course.chapters[0].name if catalog.course else held and held[0].chapter
    lesson = f"chapters/{first}.py"
    steps = [f"python {lesson}"] * (folder / lesson).is_file()
    if held:
        _warm_up(folder, installed)
        steps.append("fromscratch watch")
    steps += [f"fromscratch practice --assignment {quoted(file.stem)}" for file in homework]
    if not is_here:
        steps.insert(0, f"cd {quoted(folder)}")
    print("\nTo begin:", *steps, sep="\n    ")
    return 0


def _part(arguments: Namespace, catalog: Catalog, track: Track | None) -> list[Exercise] | None:
    from_packs = [exercise for exercise in catalog.exercises if catalog.is_from_a_pack(exercise)]
    if arguments.only:
        return catalog.select(arguments.only)
    if track:
        return track.exercises + from_packs
    if arguments.pack and _workspace.find_workspace(arguments.folder) == arguments.folder.resolve():
        return from_packs
    return None


def _warm_up(workspace: Path, catalog: Catalog) -> None:
    """Fill the caches now, so that the first check is as quick as any. That will report trouble."""
    cache, exercise = _workspace.cache_of(workspace), catalog.exercises[0]
    with suppress(MissingExtraError, OSError), Grader(ProcessRunner(cache)) as grader:
        list(grader.grade([Answer(exercise, exercise.solution.encode())]))


def run_check(arguments: Namespace) -> int:
    exercises = _chosen(arguments)
    workspace = _workspace.current_workspace()
    answers = read_answers(workspace, exercises)
    with Grader(ProcessRunner(_workspace.cache_of(workspace))) as grader:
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
    track = _track(arguments.track, workspace, _workspace.catalog_of(workspace))
    show_list(exercises, statuses, list(filter(track.is_optional, exercises)) if track else [])
    return 0


def run_hint(arguments: Namespace) -> int:
    from fromscratch.cli._course_view import show_hints

    exercise = _named(arguments)
    workspace = _workspace.find_workspace(Path.cwd())
    count = len(exercise.hints)
    if workspace and not arguments.all:
        count = _progress.take_hint(workspace, exercise)
    show_hints(exercise, count, f"run `fromscratch hint {exercise.name}`")
    return 0


def run_solution(arguments: Namespace) -> int:
    exercise = _named(arguments)
    if exercise.is_sealed:
        raise ValueError(f"{exercise.name} is your teacher's exercise, and came without a solution")
    print(exercise.solution, end="")
    return 0


def run_reset(arguments: Namespace) -> int:
    exercise = _named(arguments)
    workspace = _workspace.current_workspace()
    held = _workspace.exercises_of(workspace, _workspace.catalog_of(workspace))
    _require_held(exercise.name, [exercise], held)
    backup = _workspace.reset(workspace, exercise)
    print(f"{exercise.path} is the stub again.")
    if backup:
        print(f"Your version is in {backup.relative_to(workspace).as_posix()}.")
    return 0


def run_prove(arguments: Namespace) -> int:
    folder, copy, is_sound = arguments.folder, arguments.copy, True
    if copy and copy.resolve().is_relative_to(folder.resolve()):
        raise ValueError(f"{copy} is inside the pack {folder}; name a folder outside it")
    tell("warning", *chapters_left_in(folder))
    with Grader(ProcessRunner(user_cache() / "grader")) as grader:
        from fromscratch.course.proving import prove

        for name, faults in prove(folder, grader):
            print("failed" if faults else "proved", name, sep="  ", flush=True)
            for fault in faults:
                print("\n" + textwrap.indent(fault, "    ") + "\n")
            is_sound &= not faults
    exercises, topics = exercises_in(folder), topics_of([folder])
    if is_sound and exercises:
        print("Solutions pass, stubs do not, and each known mistake gets its diagnosis.")
    if is_sound and topics:
        print("Keys are accepted, slips are not, and a seed always gives the same problem.")
    if is_sound and copy:
        write_sealed(exercises, copy, topics)
        print(f"{copy} holds the students' copy." + " It has the keys." * bool(topics))
    return 0 if is_sound else 1
