"""Several outputs are replaced together, or not at all."""

from pathlib import Path

import pytest

from fromscratch._files import write_together

NEW = {"old.csv": "new", "fresh.zip": b"new", "held.html": "new", "last.json": "new"}
OLD = {"old.csv": "old", "held.html": "old", "last.json": "old"}


def folder():
    return {path.name: path.read_text() for path in Path().iterdir()}


@pytest.fixture(autouse=True)
def _earlier_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_together(OLD)


def test_all_are_replaced_and_no_draft_stays():
    write_together(NEW)
    assert folder() == dict.fromkeys(NEW, "new")


def test_none_is_replaced_if_one_cannot_be_drafted():
    with pytest.raises(FileNotFoundError, match=r"no/such\.txt"):
        write_together(NEW | {"no/such.txt": "new"})
    assert folder() == OLD


@pytest.mark.parametrize("locked", NEW)
@pytest.mark.parametrize("failure", [PermissionError(13, "In use"), KeyboardInterrupt()])
def test_the_others_come_back_if_one_cannot_be_replaced(monkeypatch, locked, failure):
    def replace(draft, target, replace=Path.replace):
        if target.name == locked:
            raise failure
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(type(failure)):
        write_together(NEW)
    assert folder() == OLD
