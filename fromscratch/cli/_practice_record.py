"""What a workspace remembers of practice: how each topic has gone, and which need another go."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

from fromscratch._files import write_atomically
from fromscratch.practice import TOPICS

FORMAT = 1


class Tally(NamedTuple):
    """Problems tried, those that were right at the first try, and whether the latest was not."""

    tried: int = 0
    right: int = 0
    again: bool = False


class Record:
    """The tallies in a workspace's file. Without a workspace, they last for this run."""

    def __init__(self, workspace: Path | None) -> None:
        self._path = workspace and workspace / ".fromscratch" / "practice.json"
        self._tallies: dict[str, Tally] = {}
        self._load()

    def note(self, topic: str, was_right: bool) -> None:
        """Count one first try, and save at once."""
        self._load()  # Another terminal may have written since.
        tried, right, _ = self._tallies.get(topic, Tally())
        self._tallies[topic] = Tally(tried + 1, right + was_right, not was_right)
        if self._path:
            topics = {name: tally._asdict() for name, tally in self._tallies.items()}
            try:
                write_atomically(
                    self._path, json.dumps({"format": FORMAT, "topics": topics}, indent=1)
                )
            except OSError as error:
                self._go_on_without(f"cannot be written ({error.strerror})")

    def to_repeat(self) -> list[str]:
        """The topics whose latest problem was not right at the first try."""
        return [topic for topic in TOPICS if self._tallies.get(topic, Tally()).again]

    def summary(self, topic: str) -> str:
        """'2 of 3 right', or nothing for a topic that has not been tried."""
        tried, right, again = self._tallies.get(topic, Tally())
        return f"{right} of {tried} right{', needs another go' * again}" if tried else ""

    def _load(self) -> None:
        if self._path is None or not self._path.exists():
            return
        try:
            saved = json.loads(self._path.read_bytes())
            if saved["format"] > FORMAT:
                return self._go_on_without("was written by a newer fromscratch. Upgrade to use it")
            self._tallies = {
                topic: Tally(int(tally["tried"]), int(tally["right"]), bool(tally["again"]))
                for topic, tally in dict(saved["topics"]).items()
            }
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            self._go_on_without("cannot be read. Delete it to start a new record")

    def _go_on_without(self, reason: str) -> None:
        print(f"warning: {self._path} {reason}. This practice is not recorded.", file=sys.stderr)
        self._path = None
