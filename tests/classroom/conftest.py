import pytest

from fromscratch.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """run("grade", ...) in a scratch folder gives the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())
