"""Whose work is whose, and which file answers which exercise. No code is run here."""

import os
import stat
import zipfile
from pathlib import Path

import pytest

from fromscratch.classroom._choice import find_work
from fromscratch.classroom.marks import problem_of
from fromscratch.classroom.submissions import open_class
from tests.classroom.samples import CATALOG, MEAN, SAMPLE_VARIANCE, VARIANCE, write, zipped

RIGHT, WRONG, STUB = VARIANCE.solution, SAMPLE_VARIANCE, VARIANCE.stub
SPARE = "def spare():\n    raise NotImplementedError\n"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def found(*paths, exercise=VARIANCE):
    """For each label: the student's ID, the file that counts, and any problem."""
    with open_class(list(map(Path, paths))) as (submissions, _):
        works = [find_work(each, [exercise], CATALOG) for each in submissions]
    return {
        each.label: (
            each.student.id,
            *(f.path for f in work.choices[0].files[:1]),
            problem_of(work),
        )
        for each, work in zip(submissions, works)
    }


DOWNLOADS = {
    "Moodle, in folders": (
        {
            "Åsa Ö_12_assignsubmission_file/variance.py": RIGHT,
            "Åsa Ö_12_assignsubmission_onlinetext/onlinetext.html": "Hello",
            "Bo_7_assignsubmission_file_/w.zip": zipped({f"a/b/{VARIANCE.path}": RIGHT}),
        },
        {"Bo": ("7", f"w.zip/a/b/{VARIANCE.path}", ""), "Åsa Ö": ("12", "variance.py", "")},
    ),
    "Moodle, flat and anonymous": (
        {
            "Participant_12_assignsubmission_file_Variance (1).py": RIGHT,
            "Participant_7_assignsubmission_file_week_2_3_work.py": RIGHT,
        },
        {
            "Participant (12)": ("12", "Variance (1).py", ""),
            "Participant (7)": ("7", "week_2_3_work.py", ""),
        },
    ),
    "Canvas": (
        {
            "öåsa_12_901_variance.py": RIGHT,
            "öåsa_12_902_variance-1.py": RIGHT,
            "bo_LATE_7_903_week_2_3_work.zip": zipped({"variance.py": RIGHT}),
            "anon_a1B2c_904_variance.py": RIGHT,
            "LATE_anon_12345_905_variance.py": RIGHT,
            "cy_8_text.html": "Sorry",
            "1_11_906_variance.py": RIGHT,
        },
        {
            "öåsa": ("12", "variance-1.py", ""),
            "bo": ("7", "variance.py", ""),
            "1": ("11", "variance.py", ""),
            "anon (a1B2c)": ("a1B2c", "variance.py", ""),
            "anon (12345)": ("12345", "variance.py", ""),
            "cy": ("8", "no file answers these exercises. It holds text.html"),
        },
    ),
}


@pytest.mark.parametrize("kind", DOWNLOADS)
def test_a_download_reads_the_same_however_it_is_given(kind):
    files, expected = DOWNLOADS[kind]
    clutter = {"__MACOSX/._x": "", ".DS_Store": ""}
    write(files | clutter, "unpacked")
    write(files, "outer/inner")
    write(
        {"a.zip": zipped(files), "b.zip": zipped({f"x/{k}": v for k, v in files.items()} | clutter)}
    )
    for paths in (["unpacked"], ["outer"], ["a.zip"], ["b.zip"], Path("outer/inner").iterdir()):
        assert found(*paths) == expected


def test_a_students_own_names_make_no_download():
    write({"ada/ex_3_1_work.py": RIGHT, "bo/ex_3_1_work.py": RIGHT})
    assert found("ada", "bo") == dict.fromkeys(["ada", "bo"], ("", "ex_3_1_work.py", ""))


def test_what_belongs_to_nobody_is_listed():
    write(DOWNLOADS["Canvas"][0] | {"notes.txt": ""}, "download")
    with open_class([Path("download")]) as (_, strays):
        assert strays == ["notes.txt"]


@pytest.mark.parametrize(
    "name",
    [
        *("Variance (1).py", "variance - Copy.py", "variance copy 2.py", "VARIANCE.PY"),
        *("variance.py.txt", "03_variance.py", "variance_1.py"),
    ],
)
def test_a_renamed_file_is_known_by_its_name(name):
    write({name: "this is not even Python"}, "ada")
    assert found("ada") == {"ada": ("", name, "")}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("homework.py", RIGHT), (VARIANCE.path, STUB.replace("\n", "\r\n"))),
        ((VARIANCE.path, WRONG), ("variance (2).py", RIGHT)),
        (("old/variance.py", WRONG), ("homework.py", RIGHT)),
        (("variance (10).py", WRONG), ("variance (9).py", RIGHT)),
        (("variance.py", WRONG), ("variance - Copy.py", RIGHT)),
        (("variance.py", WRONG), ("attempt 1/variance.py", RIGHT)),
        (("homework.py", RIGHT), ("variance.py", "")),
        (("variance.py", RIGHT), (VARIANCE.path, STUB + "# To do")),
        (("variance (1).py", RIGHT + "    raise NotImplementedError\n"), ("variance.py", WRONG)),
        (("variance (1).py", RIGHT + "# raise NotImplementedError\n"), ("variance.py", WRONG)),
        (("variance (1).py", f"{STUB}\n{RIGHT}"), ("variance.py", WRONG)),
        (("variance (1).py", RIGHT + SPARE), ("variance.py", WRONG)),
        (("variance.py", WRONG), ("variance (1).py", STUB.replace("raise", "n = 1\n    raise"))),
        (("z/variance.py", WRONG), ("a/b/variance.py", RIGHT)),
        (("b/variance.py", WRONG), ("a/variance.py", b"\xff\xfe\x00")),
    ],
)
def test_the_rule_that_picks_between_two_files(first, second):
    write(dict([first, second]), "ada")
    assert found("ada")["ada"][1] == first[0]


def test_lessons_checks_backups_and_helpers_are_no_answers():
    places = ["chapters/03_statistics.py", "checks/mean_checks.py", "backups/mean_1.py"]
    write(dict.fromkeys([*places, ".venv/mean.py", "variance.py"], MEAN.solution), "ada")
    assert found("ada", exercise=MEAN)["ada"][1].startswith("no file answers these exercises")


def with_entry(**attributes):
    entry = zipfile.ZipInfo("variance.py")
    for name, value in attributes.items():
        setattr(entry, name, value)
    return zipped({entry: RIGHT})


def nested(depth):
    return zipped({"variance.py": RIGHT} if depth == 1 else {"in.zip": nested(depth - 1)})


def with_password():
    content = bytearray(zipped({"variance.py": RIGHT}))
    content[content.rindex(b"PK\x01\x02") + 8] |= 1
    return bytes(content)


BAD_ARCHIVES = {
    "is damaged (File is not a zip": lambda: nested(1)[:-30],
    "is damaged (Bad CRC": lambda: with_entry().replace(b"ddof", b"DDOF"),
    "nested 3 deep": lambda: nested(4),
    "larger than 1 MB": lambda: zipped({"variance.py": " " * 1_000_001}),
    "50,000 files": lambda: zipped(dict.fromkeys(map(str, range(50_001)), ""), zipfile.ZIP_STORED),
    "20 MB of Python": lambda: zipped({f"{i}.py": " " * 1_000_000 for i in range(21)}),
    "compression method": lambda: zipped({"variance.py": RIGHT}, zipfile.ZIP_BZIP2),
    "password": with_password,
    "is a link": lambda: with_entry(external_attr=(stat.S_IFLNK | 0o777) << 16),
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", BAD_ARCHIVES)
def test_a_bad_archive_costs_only_its_student(cause):
    files = {"ada_1_5_w.zip": BAD_ARCHIVES[cause](), "bo_2_6_w.zip": nested(3)}
    write({"download.zip": zipped(files)})
    work = found("download.zip")
    assert cause in work["ada"][-1]
    assert work["bo"] == ("2", "in.zip/in.zip/variance.py", "")


def test_an_archive_that_unpacks_to_too_much_is_refused_unread():
    with zipfile.ZipFile("ada.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("big.zip", b"")
        archive.getinfo("big.zip").file_size = 200_000_001
    assert "200 MB" in found("ada.zip")["ada.zip"][-1]


def test_other_archives_are_named():
    write({"work.7z": "7z"}, "ada")
    assert found("ada")["ada"][-1] == "work.7z cannot be read: of archives, only zips can"


def test_names_in_an_archive_lead_nowhere(tmp_path):
    write(
        {"in/ada.zip": zipped({"../../variance.py": RIGHT, f"{tmp_path}/x.py": "", "a\\b.py": ""})}
    )
    assert found("in/ada.zip")["ada.zip"] == ("", "../../variance.py", "")
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "ada.zip"]


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
@pytest.mark.parametrize("link", [VARIANCE.path, "exercises/03_statistics", "exercises"])
def test_a_link_to_a_classmates_work_is_not_followed(link):
    write({VARIANCE.path: RIGHT}, "ada")
    Path("bo", link).parent.mkdir(parents=True)
    Path("bo", link).symlink_to(Path("ada", link).resolve())
    assert found("bo")["bo"][-1].endswith("it is a link, and links are not followed")
