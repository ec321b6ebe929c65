from pathlib import Path

import pytest

from fromscratch.classroom.roster import Roster
from fromscratch.classroom.submissions import Student, Submission

MOODLE = (
    "\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback\n"
    'Participant 12,Åsa Ö,Submitted,,10.00,-,"Good,\nso far"\n'
    "Participant 7,Bo,No submission,,10.00,-,\n"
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


def work(name, platform, id_):
    return Submission(name, Student(name, platform, id_))


def filled(sheet, submission):
    seats = sheet.match([submission])[submission.label]
    return sheet.filled({seat: seat.maximum * 0.75 for seat in seats}).decode()


def test_only_the_mark_changes_in_a_moodle_worksheet(tmp_path):
    result = filled(roster(tmp_path, MOODLE), work("Another Name", "Moodle", "12"))
    assert result == MOODLE.replace("Submitted,,", "Submitted,7.50,")


@pytest.mark.parametrize("names", [(None, "week 2"), ("Week 2", "Other"), ("Week 2 (32)", "")])
def test_only_the_mark_changes_in_a_canvas_gradebook(tmp_path, names):
    result = filled(roster(tmp_path, CANVAS, *names), work("öåsa", "Canvas", "12"))
    assert result == CANVAS.replace("4.00,,", "4.00,7.50,")


def test_another_language_keeps_its_separator_and_decimal_comma(tmp_path):
    text = "Tunniste;Koko nimi;Arvosana;Korkein arvosana\r\nOsallistuja12;Åsa;;10,00\r\n;;;\r\n"
    result = filled(roster(tmp_path, text, "Arvosana"), work("Åsa", "Moodle", "12"))
    assert result == text.replace("Åsa;;", "Åsa;7,50;")


def test_a_groups_number_is_not_taken_for_a_students(tmp_path):
    text = (
        "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
        "Participant 1,Ada,,A_1,,4\nParticipant 2,Bo,,B,,4\nParticipant 3,Cy,,A_1,,4\n"
    )
    result = filled(roster(tmp_path, text), work("A 1", "Moodle", "2"))
    assert result == text.replace("A_1,,", "A_1,3.00,")
    for renamed in ("Team A", "A.1"):
        with pytest.raises(ValueError, match="no submission belongs"):
            roster(tmp_path, text).match([work(renamed, "Moodle", "2")])


def test_an_excused_student_stays_excused(tmp_path):
    assert filled(roster(tmp_path, CANVAS, "Week 1"), work("bo", "Canvas", "7")) == CANVAS


@pytest.mark.parametrize(
    ("text", "arguments", "words"),
    [
        (CANVAS, (None, "Week 3"), r"no column called 'Week 3'.*Week 1 \(31\), Week 2 \(32\)"),
        (CANVAS, (), "no single column.*--column"),
        (CANVAS, ("Current Score",), r"\(read only\).*not as a number"),
        (MOODLE.replace("Grade,", "Voto,", 1), (), "no column called 'Grade'.*--column.*Voto"),
        (MOODLE.replace("10.00", "Bad Good"), (), "not as a number of points"),
        (MOODLE[1:].encode("cp1252"), (), "CSV UTF-8"),
        (MOODLE + "Participant 9,Cy\n", (), "row 4 .* has 2 cells"),
        ("name,email\nAda,a\n", (), "neither a Moodle"),
        ("", (), "empty"),
    ],
    ids=range(9),
)
def test_a_roster_that_cannot_be_filled_is_refused(tmp_path, text, arguments, words):
    with pytest.raises(ValueError, match=words):
        roster(tmp_path, text, *arguments)


def test_ids_from_another_platform_match_nobody(tmp_path):
    with pytest.raises(ValueError, match="no submission belongs to a student"):
        roster(tmp_path, MOODLE).match([work("öåsa", "Canvas", "12")])


def test_one_student_cannot_get_two_marks(tmp_path):
    with pytest.raises(ValueError, match="Bo has two submissions"):
        roster(tmp_path, MOODLE).match([work("Bo", "Moodle", "7"), work("Bo #2", "Moodle", "7")])
