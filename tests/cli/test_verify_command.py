import json

import pytest

from fromscratch.cli import main

RIGHT = "1 2\n3 4\nR2 \N{LEFTWARDS ARROW} R2 \N{MINUS SIGN} 3 R1\n1 2\n0 -2\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *options):
        if content is not None:
            (tmp_path / "work.txt").write_bytes(content)
        return main(["verify", str(tmp_path / "work.txt"), *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_files_as_editors_save_them(run, encoding, ending):
    status, out, _ = run(RIGHT.replace("\n", ending).encode(encoding), "--json")
    outcome = json.loads(out)
    assert "not reduced" in outcome.pop("feedback")
    assert (status, outcome) == (0, {"correct": True, "step": None})


def test_a_wrong_step(run):
    wrong = RIGHT.replace("0 -2", "0 10").encode()
    status, out, err = run(wrong)
    assert (status, err) == (1, "")
    assert "row 2, column 2 should be 4 - 3 * 2 = -2, not 10" in " ".join(out.split())
    status, out, _ = run(wrong, "--json")
    assert (status, json.loads(out)["correct"], json.loads(out)["step"]) == (1, False, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "work.txt"), (RIGHT.encode("utf-16"), "UTF-8"), (b"", "no matrix"), (b"1 x", "line 1")],
)
def test_a_file_that_cannot_be_read_is_not_a_wrong_step(run, content, cause):
    status, out, err = run(content, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
