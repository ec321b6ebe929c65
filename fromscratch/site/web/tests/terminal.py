"""Print, as JSON, the terminal's verdict on every solution, stub and known mistake.

Only the exercises whose chapter and name match the regular expression in $ONLY are graded.
"""

import json
import os
import re
from pathlib import Path

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.exam import known_mistakes
from fromscratch.course.runners.processes import ProcessRunner


def main() -> None:
    cases = [
        (exercise, kind, source)
        for exercise in Catalog.load().exercises
        if not exercise.needs and re.search(os.environ.get("ONLY", ""), exercise.path)
        for kind, source, _ in [
            ("stub", exercise.stub, ""),
            ("solution", exercise.solution, ""),
            *((each.id, source, each.diagnosis) for each, source in known_mistakes(exercise)),
        ]
    ]
    with Grader(ProcessRunner(Path("cache"))) as grader:
        results = grader.grade(Answer(exercise, source.encode()) for exercise, _, source in cases)
        described = [
            {"kind": kind, "source": source, **result.as_json()}
            for (_, kind, source), result in zip(cases, results)
        ]
    print(json.dumps(described))


if __name__ == "__main__":
    main()
