"""What the site's command and its cells do, as far as that needs neither Node nor a browser."""

import json
import socket
import threading
import urllib.request

import pytest

from fromscratch.cli import main
from fromscratch.site._destination import publish
from fromscratch.site._library import links_in, modules, public_names
from fromscratch.site.browser.cells import Notebook
from fromscratch.site.serve import listen


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_text()
        for path in files
        if path.name != ".fromscratch-site.json"
    }


def test_without_node_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site")]) == 1
    assert "needs Node.js 20 or later" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("target", "message"), [("", "not a built site"), ("index.html", "a file")]
)
def test_other_peoples_files_are_refused(tmp_path, capsys, target, message):
    written(tmp_path, {"index.html": "my own page"})
    assert main(["site", str(tmp_path / target)]) == 1
    assert message in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": "my own page"}


def test_a_rebuild_replaces_its_own_files_and_no_others(tmp_path):
    site = written(tmp_path / "site", {".git/HEAD": "pages"})
    publish(written(tmp_path / "first", {"index.html": "1", "assets/old.js": "1"}), site)
    own = {".git/HEAD": "pages", "CNAME": "course.example", "assets/notes.pdf": "mine"}
    written(site, own)
    second = {"index.html": "2", "assets/new.js": "2"}
    publish(written(tmp_path / "second", second), site)
    assert contents(site) == own | second

    with pytest.raises(ValueError, match="CNAME is not the site's own"):
        publish(written(tmp_path / "third", {"index.html": "3", "CNAME": "3"}), site)
    assert contents(site) == own | second


@pytest.mark.parametrize(
    "record", ["{", "[]", {"format": 2, "files": []}, {"format": 1, "files": ["../precious"]}]
)
def test_a_record_that_cannot_be_trusted_deletes_nothing(tmp_path, record):
    text = record if isinstance(record, str) else json.dumps(record)
    written(tmp_path, {"precious": "kept", "site/.fromscratch-site.json": text, "new/a.html": ""})
    with pytest.raises(ValueError, match="build into a new folder"):
        publish(tmp_path / "new", tmp_path / "site")
    assert contents(tmp_path) == {"precious": "kept", "new/a.html": ""}


def test_the_server_is_local_and_knows_a_script(tmp_path):
    with listen(written(tmp_path, {"main.js": "1"}), 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.handle_request).start()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{server.server_port}/main.js") as response:
            assert (response.headers["Content-Type"], response.read()) == ("text/javascript", b"1")


def test_a_busy_port_is_reported_before_the_build(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["site", str(tmp_path / "site"), "--serve", "--port", port]) == 1
    assert "Choose another with --port" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_every_link_to_the_source_has_its_definition():
    definitions = {module["path"]: module["definitions"] for module in modules()}
    names = public_names()
    assert names["z_score"] == ("fromscratch/scaling.py", "z_score")
    assert [name for name, (path, place) in names.items() if place not in definitions[path]] == []


def test_a_name_that_a_chapter_reuses_is_not_linked():
    source = "from fromscratch import mean, std as sigma, Vector\nmean = 3\ndef f(Vector): ..."
    assert list(links_in(source)) == ["sigma"]


def run(*cells):
    notebook, outputs = Notebook(), []
    ran = [notebook.run(cell, f"cell {i}", outputs.append) for i, cell in enumerate(cells, 1)]
    return ran, "".join(output["text"] for output in outputs)


def test_cells_share_names_and_show_a_last_expression():
    cell = "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int"
    assert run(cell, "print(1, end='')\nP(2)", "None") == ([True] * 3, "1P(x=2)\n")


def test_an_error_shows_the_learners_lines_only():
    ran, text = run("from fromscratch import Vector\nVector(1) @ Vector(1, 2)", "x = (")
    assert ran == [False, False]
    assert text.count("File ") == 2
    assert '"cell 1", line 2' in text
    assert "SyntaxError" in text


def test_endless_printing_ends_even_where_errors_are_caught():
    ran, text = run("while True:\n    try: print('x' * 999)\n    except Exception: pass")
    assert ran == [False]
    assert text.endswith("Is there a print in a loop that never ends?")
