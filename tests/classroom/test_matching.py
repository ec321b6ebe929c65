"""A mark reaches the right row or none. Downloads are named here as the platforms name them."""

import csv
import html
import io
import random
import re
import unicodedata
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from fromscratch.classroom.matching import match
from fromscratch.classroom.roster import Roster
from fromscratch.classroom.submissions import open_class
from tests.classroom.samples import write, zipped


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def matched(roster, names, column=None):
    """For each file of the download, the IDs of the rows that get its mark. And the whole match."""
    write({"roster.csv": roster, "download.zip": zipped({name: name for name in names})})
    with open_class([Path("download.zip")]) as (submissions, strays):
        assert strays == []
        found = match(Roster(Path("roster.csv"), column), submissions)
        return {
            file.read(999).decode(): {seat.id for seat in found.seats[each.label]}
            for each in submissions
            for file in each.files()
        }, found


def on_moodle(roster, *prefixes, column=None):
    names = [f"{each}_assignsubmission_file/mean.py" for each in prefixes]
    rows, found = matched(roster, names, column)
    return {name.partition("_assign")[0]: ids for name, ids in rows.items()}, found


def on_canvas(*prefixes):
    rows, found = matched(CANVAS, [f"{each}_9014_mean.py" for each in prefixes])
    return {name.partition("_9014")[0]: ids for name, ids in rows.items()}, found


ITALIAN = """Identificativo,Nome completo,Stato,Gruppo,Valutazione,Valutazione massima
Partecipante 1,Ada Byron,Consegnato,Ada & Bo,,"10,00"
Partecipante 2,Bo,Consegnato,Ada & Bo,,"10,00"
Partecipante 5,Bo,Consegnato,A/1,,"10,00"
Partecipante 6,Cy Young,Consegnato,A1,,"10,00"
"""
CANVAS = """Student,ID,Section,Week 1 (31)
Points Possible,,,5.00
"Byron, Ada",1,A,
"शर्मा, राम",14,A,
"Young, Cy",12345,A,
"""


def test_a_groups_members_get_its_mark_and_the_student_with_its_number_does_not():
    assert on_moodle(ITALIAN, "Ada amp; Bo_5")[0] == {"Ada amp; Bo_5": {"1", "2"}}


def test_groups_that_a_download_names_alike_get_no_mark():
    rows, found = on_moodle(ITALIAN, "Ada amp; Bo_5", "A1_6")
    assert rows["A1_6"] == set()
    assert found.doubts == {"A1": "it could belong to different rows"}


def test_a_renamed_group_is_not_the_student_with_its_number():
    with pytest.raises(ValueError, match="it has the number of Partecipante 5, but another name"):
        on_moodle(ITALIAN, "Ada amp; Bo amp; Di_5")


def test_older_moodles_give_each_member_a_copy_under_their_own_number():
    rows, _ = on_moodle(ITALIAN, "Ada amp; Bo-Ada Byron_1", "A1-Cy Young_6")
    assert list(rows.values()) == [{"6"}, {"1"}]


def test_an_anonymous_worksheet_gives_no_names():
    sheet = "Identificativo,Stato,Valutazione,Valutazione massima\n" + "".join(
        f"Partecipante {i},Consegnato per la valutazione,,10\n" for i in (7, 8)
    )
    rows, found = on_moodle(sheet, "Partecipante_8")
    assert rows == {"Partecipante_8": {"8"}}
    assert list(found.names.values()) == ["Partecipante 7", "Partecipante 8"]


def test_one_student_cannot_get_two_marks():
    rows, found = on_moodle(ITALIAN, "Ada Byron_1", "Byron Ada_1", "Bo_5")
    assert rows == {"Ada Byron_1": set(), "Byron Ada_1": set(), "Bo_5": {"5"}}
    assert found.doubts["Byron Ada"] == "Ada Byron has another submission too"


def test_ids_from_another_platform_match_nobody():
    with pytest.raises(ValueError, match="no submission belongs to a student"):
        matched(ITALIAN, ["adabyron_1_9014_mean.py"])


@pytest.mark.parametrize(
    "expected",
    [
        {"शर्माराम_14": {"14"}, "byronada_LATE_1": {"1"}},
        {"शर्माराम_14": {"14"}, "byronada_12345": set(), "stranger_1": set()},
        {"शर्माराम_14": {"14"}, "anon_12345": set(), "anon_a1B2c": set()},
        {"red_14": {"14"}, "team_1_12345": set(), "anon_12345": set()},
    ],
    ids=["students", "other names", "anonymous", "groups"],
)
def test_canvas(expected):
    assert on_canvas(*expected)[0] == expected


LANGUAGES = [  # The identifier, a download's word for it, the first header, and the grade's.
    ("Participant {}", "Participant", "Identifier", "Grade"),
    ("Teilnehmer/in{}", "Teilnehmer/in", "ID", "Bewertung"),
    ("Partecipante {}", "Partecipante", "Identificativo", "Valutazione"),
    ("参加者{}", "参加者", "ID", "評点"),
    ("Участник {}", "Слушатель", "Идентификатор", "Оценка"),
]
PEOPLE = [
    "Ada",
    "Bo",
    "Ada Bo",
    "Åsa Öst",
    "O'Neil_Jr",
    "Li-Li",
    "राम शर्मा",
    "山田\u3000太郎",
    "Red",
]
GROUPS = ["Ada & Bo", "Ada", "Bo", "Red", "1", "2", "A/1", "A1", "A.1", "B_2", '"Ö" <3', "🙂", "赤"]


class Person(NamedTuple):
    id: int
    name: str
    group: str


def cleaned(name):
    return re.sub(r"""[&<>"`|':\\/]""", "", name.replace("_", " "))


def moodle_class(dice):
    """A worksheet, its grade's header, each folder's true rows, and whether all is in order."""
    identifier, nameless, first, grade = dice.choice(LANGUAGES)
    is_anonymous, has_groups, has_markers, is_stale = (dice.random() < 0.4 for _ in range(4))
    groups = dice.sample(GROUPS, dice.randint(1, 4))
    ids = dice.sample(range(1, 9), dice.randint(1, 8))  # Few, so that groups' numbers meet them.
    people = [Person(i, dice.choice(PEOPLE), dice.choice(groups)) for i in ids]
    escape = dice.choice([str, html.escape])  # As the worksheet may write a group's name.
    maximum, width = dice.choice(["10", "10.000", "100,00"]), dice.randint(0, 2)

    def row(who, name, details, status, group, marker, *rest):
        identity = [] if is_anonymous else [name, *details[:width]]
        return [who, *identity, status, *[group] * has_groups, *[marker] * has_markers, *rest]

    rows = [row(first, "N", ["E", "D"], "S", "G", "M", grade, "Max", "Date")]
    for each in people:
        details, marker = [dice.choice("12"), dice.choice(GROUPS)], dice.choice(["Dr. X", "Dr. Y"])
        group = escape(each.group)
        who, old = (
            identifier.format(each.id),
            dice.choice(["", "", "7"] if each.id != ids[0] else [""]),
        )
        rows.append(row(who, each.name, details, "In - late", group, marker, old, maximum, "-"))
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=dice.choice(",;")).writerows(rows)

    if has_groups:
        numbered = zip(groups, dice.sample(range(1, 9), len(groups)))
        work = [(html.escape(g), n, {p.id for p in people if p.group == g}) for g, n in numbered]
    else:
        work = [(nameless if is_anonymous else p.name, p.id, {p.id}) for p in people]
    work = [each for each in work if each[2]]
    work = dice.sample(work, dice.randint(1, len(work)))
    if is_stale:  # Somebody has been renamed since the download.
        name, number, members = work.pop()
        work.append(
            (f"{dice.choice(PEOPLE)} and co" if not is_anonymous else name, number, members)
        )
    form = dice.choice(["NFC", "NFD"])  # macOS takes accents apart.
    download = {unicodedata.normalize(form, f"{cleaned(n)}_{i}"): rows for n, i, rows in work}

    numbers = {number for _, number, _ in work}
    is_plain = not is_stale and not {"A/1", "A1"} <= set(groups)
    is_plain &= not (has_groups and numbers <= set(ids)) and (len(work) > 1 or not is_anonymous)
    return sheet.getvalue(), grade, download, is_plain


@contextmanager
def unless(refusal):
    try:
        yield
    except ValueError as error:
        if refusal not in str(error):
            raise


@pytest.mark.slow
def test_no_mark_reaches_a_wrong_row_and_in_a_plain_class_each_reaches_its_own():
    plain = 0
    for seed in range(600):
        sheet, grade, download, is_plain = moodle_class(random.Random(seed))
        write({"roster.csv": sheet})
        with unless("Give --column"):
            assert Roster(Path("roster.csv")).column == grade
        rows = {prefix: set() for prefix in download}
        with unless("no submission belongs"):
            rows, _ = on_moodle(sheet, *download, column=grade)
        for prefix, truth in download.items():
            allowed = [set(map(str, truth)), *[set()] * (not is_plain)]
            assert rows[prefix] in allowed, (seed, prefix, sheet)
        plain += is_plain
    assert plain > 200
