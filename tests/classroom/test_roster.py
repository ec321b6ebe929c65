from pathlib import Path

import pytest

from fromscratch.classroom.roster import Roster

MOODLE = (
    "\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback\n"
    'Participant 12,Åsa Ö,Submitted,,10.00,-,"Good,\nso far"\n'
    "Participant 7,Bo,No submission,,10.00,-,\n"
)
GERMAN = (
    "ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Zuletzt geändert\r\n"
    "Teilnehmer/in12;Åsa;5;Abgegeben;;10,00;-\r\n"
    "Teilnehmer/in13;Bo;6;Abgegeben;4,00;10,00;-\r\n;;;;;;\r\n"
)
CANVAS = (
    "Student,ID,SIS Login ID,Section,Week 1 (31),Week 2 (32),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,5.00,10.00,(read only)\r\n"
    '"Ö, Åsa",12,007,A,4.00,,80\r\n'
    "Bo,7,008,A,EX,,\r\n"
)


def roster(tmp_path, text, *arguments):
    (tmp_path / "r.csv").write_bytes(text.encode() if isinstance(text, str) else text)
    return Roster(Path(tmp_path / "r.csv"), *arguments)


def filled(sheet, id_):
    return sheet.filled({s: s.maximum * 0.75 for s in sheet.seats if s.id == id_}).decode()


@pytest.mark.parametrize("maximum", ["10", "10.00", "10.000", "10.00000"])
def test_only_the_mark_changes_in_a_moodle_worksheet(tmp_path, maximum):
    text = MOODLE.replace("10.00", maximum)
    assert filled(roster(tmp_path, text), "12") == text.replace("Submitted,,", "Submitted,7.50,")


@pytest.mark.parametrize("names", [(None, "week 2"), ("Week 2", "Other"), ("Week 2 (32)", "")])
def test_only_the_mark_changes_in_a_canvas_gradebook(tmp_path, names):
    result = filled(roster(tmp_path, CANVAS, *names), "12")
    assert result == CANVAS.replace("4.00,,", "4.00,7.50,")


@pytest.mark.parametrize("column", [None, "Bewertung"])
def test_another_language_keeps_its_separator_and_decimal_comma(tmp_path, column):
    assert filled(roster(tmp_path, GERMAN, column), "12") == GERMAN.replace(";;10", ";7,50;10")


def test_an_excused_student_stays_excused(tmp_path):
    assert filled(roster(tmp_path, CANVAS, "Week 1"), "7") == CANVAS


@pytest.mark.parametrize(
    ("text", "arguments", "words"),
    [
        (CANVAS, (None, "Week 3"), r"no column called 'Week 3'.*Week 1 \(31\), Week 2 \(32\)"),
        (CANVAS, (), "no single column.*--column"),
        (CANVAS, ("Current Score",), r"\(read only\).*not as a number"),
        (CANVAS.replace("5.00", '"1,000"'), ("Week 1",), "not as a number"),
        (MOODLE, ("Voto",), "no column called 'Voto'.*--column.*Grade"),
        (GERMAN.replace("10,00", "Gut"), (), "no single column of grades.*--column.*Bewertung"),
        (GERMAN, ("ID",), "the column of the IDs"),
        (MOODLE.replace("pant 7", "pant 12"), (), "2 rows for the ID 12"),
        (MOODLE.replace("10.00", "Bad Good"), (), "not as a number of points"),
        (MOODLE[1:].encode("cp1252"), (), "CSV UTF-8"),
        (MOODLE + "Participant 9,Cy\n", (), "row 4 .* has 2 cells"),
        ("name,email\nAda,a\n", (), "neither a Moodle"),
        ("", (), "empty"),
    ],
    ids=range(13),
)
def test_a_roster_that_cannot_be_filled_is_refused(tmp_path, text, arguments, words):
    with pytest.raises(ValueError, match=words):
        roster(tmp_path, text, *arguments)
