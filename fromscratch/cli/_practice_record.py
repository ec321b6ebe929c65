"""What a workspace remembers of practice: how each topic has gone, and how far the student is."""

import json
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from fromscratch._files import write_atomically
from fromscratch.course.workspace.files import track_of
from fromscratch.formatting import counted
from fromscratch.practice.choosing import Task, chapters_of, is_concept
from fromscratch.practice.plan import Tally, next_task, tally_name

FORMAT = 1


class Record:
    """The tallies in a workspace's file. Without a workspace, they last for this run."""

    def __init__(self, workspace: Path | None) -> None:
        self._path = workspace and workspace / ".fromscratch" / "practice.json"
        self._tallies: dict[str, Tally] = {}
        self.track, self.up_to = track_of(workspace), ""
        self._load()

    @property
    def is_kept(self) -> bool:
        return self._path is not None

    def note(self, task: Task, was_right: bool) -> None:
        """Count one first try, and save at once."""
        self._load()  # Another terminal may have written since.
        name = tally_name(task.topic, task.chapter)
        self._tallies[name] = self._tallies.get(name, Tally()).after(was_right, date.today())
        self._save()

    def move_to(self, track: str, up_to: str) -> None:
        """Remember the track, and the last chapter that was read. Empty text is the whole track."""
        self._load()
        self.track, self.up_to = track, up_to
        self._save()

    def next_task(self, chapters: Sequence[str], seed: int, asked: Sequence[Task]) -> Task:
        return next_task(self._tallies, chapters, date.today(), seed + len(asked), asked)

    def needs_another_go(self, task: Task) -> bool:
        return self._tally(task.topic, task.chapter).again

    def summary(self, topic: str) -> str:
        """'2 of 3 right, level 2, due now', or nothing for a topic that has not been tried."""
        tallies = [self._tally(topic, chapter) for chapter in chapters_of(topic)]
        if not (tried := sum(tally.tried for tally in tallies)):
            return ""
        score = f"{sum(tally.right for tally in tallies)} of {tried} right"
        if any(tally.again for tally in tallies):
            return f"{score}, needs another go"
        if is_concept(topic):  # Each chapter has its own level and day.
            return score
        [tally], today = tallies, date.today()
        days = (date.fromisoformat(tally.due) - today).days if tally.due else 0
        when = f"in {counted(days, 'day')}" if days > 0 else "now"
        return f"{score}, level {tally.level} due {when}"

    def _tally(self, topic: str, chapter: str) -> Tally:
        return self._tallies.get(tally_name(topic, chapter), Tally())

    def _load(self) -> None:
        if self._path is None or not self._path.exists():
            return
        try:
            saved = json.loads(self._path.read_bytes())
            if saved["format"] > FORMAT:
                return self._go_on_without("was written by a newer fromscratch. Upgrade to use it")
            self._tallies = {name: Tally.read(each) for name, each in dict(saved["topics"]).items()}
            self.track, self.up_to = (
                str(saved.get("track") or self.track),
                str(saved.get("up_to", "")),
            )
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            self._go_on_without("cannot be read. Delete it to start a new record")

    def _save(self) -> None:
        if self._path is None:
            return
        topics = {name: tally._asdict() for name, tally in self._tallies.items()}
        saved = {"format": FORMAT, "track": self.track, "up_to": self.up_to, "topics": topics}
        try:
            write_atomically(self._path, json.dumps(saved, indent=1))
        except OSError as error:
            self._go_on_without(f"cannot be written ({error.strerror})")

    def _go_on_without(self, reason: str) -> None:
        print(f"warning: {self._path} {reason}. This practice is not recorded.", file=sys.stderr)
        self._path = None
