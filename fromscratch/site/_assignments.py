"""A course's assignments, as data for their pages."""

from dataclasses import asdict
from typing import Any

from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.practice.choosing import chapters_of


def assignments_of(catalog: Catalog) -> list[dict[str, Any]]:
    if catalog.course is None:
        return []
    chapters = [chapter.name for chapter in catalog.course.chapters]
    return [
        _describe(Assignment.read(path, catalog), chapters) for path in catalog.course.assignments
    ]


def _describe(assignment: Assignment, chapters: list[str]) -> dict[str, Any]:
    """What to read follows from what is set."""
    needed = {exercise.chapter for exercise in assignment.exercises}
    for each in assignment.problems:
        needed.update(each.chapters or chapters_of(each.topic, each.level))
    return {
        "name": assignment.name,
        "title": assignment.title,
        "reading": [chapter for chapter in chapters if chapter in needed],
        "points": {exercise.name: points for exercise, points in assignment.points.items()},
        "sets": [asdict(each) for each in assignment.problems],
    }
