"""The chapters that practice may ask about: those that were named, or those read so far."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from fromscratch.cli._practice_record import Record
from fromscratch.course.content.catalog import Catalog, Chapter, Track


class Scope(NamedTuple):
    """Chapters in reading order, what to call them, and the options that give them again."""

    chapters: Sequence[Chapter]
    title: str
    options: str
    advice: str = ""
    is_remembered: bool = False

    @property
    def names(self) -> list[str]:
        return [chapter.name for chapter in self.chapters]

    @property
    def notice(self) -> str:
        return f"{self.title}. {self.advice}".strip()


def scope_of(arguments: Namespace, record: Record, catalog: Catalog) -> Scope:
    """What the options say, or else what they said last. With a seed, the record plays no part."""
    on_tracks = [chapter for track in catalog.tracks for chapter in track.chapters]
    everything = list(dict.fromkeys([*on_tracks, *catalog.chapters]))
    if arguments.chapter:
        if arguments.track or arguments.up_to:
            raise ValueError("--chapter names the chapters, so leave out --track and --up-to")
        chosen = sorted(set(map(catalog.chapter, arguments.chapter)), key=everything.index)
        title = ", ".join(chapter.title for chapter in chosen)
        return Scope(chosen, title, f"--chapter {','.join(chapter.name for chapter in chosen)}")

    uses_record = arguments.seed is None
    known = [track for track in catalog.tracks if uses_record and track.name == record.track]
    if arguments.track or arguments.up_to:
        last = catalog.chapter(arguments.up_to) if arguments.up_to else None
        tracks = [catalog.track(arguments.track)] if arguments.track else [*known, *catalog.tracks]
        track = next((each for each in tracks if last in (None, *each.chapters)), None)
        if track is None:
            raise ValueError(f"the track {tracks[0].name} has no chapter {arguments.up_to}")
        if uses_record and record.is_kept:
            record.move_to(track.name, last.name if last else "")
            return _part_of(track, last)._replace(advice="Your workspace remembers this.")
        return _part_of(track, last)
    if known:
        last = next((each for each in known[0].chapters if each.name == record.up_to), None)
        advice = "When you have read more, say so with --up-to." if last else ""
        return _part_of(known[0], last)._replace(advice=advice, is_remembered=True)
    advice = "To leave out what you have not read, use --up-to CHAPTER."
    if arguments.exam:
        return _part_of(catalog.tracks[0], None)._replace(advice=advice)
    return Scope(everything, "The whole course", "", advice)


def _part_of(track: Track, last: Chapter | None) -> Scope:
    if last is None:
        return Scope(track.chapters, track.title, f"--track {track.name}")
    chapters = track.chapters[: track.chapters.index(last) + 1]
    options = f"--track {track.name} --up-to {last.name}"
    return Scope(chapters, f'{track.title}, up to "{last.title}"', options)
