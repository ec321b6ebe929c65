import runpy
from pathlib import Path

from fromscratch import read_table

benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "tables.py"))


def test_the_benchmark_fits_a_table_of_the_stated_size(tmp_path):
    path = tmp_path / "table.csv"
    benchmark["write_table"](path, 50, 10)
    assert read_table(path).matrix().shape == (50, 10)
    seconds, processor, megabytes = benchmark["measure"](
        "fit", path, "--save", tmp_path / "model.json"
    )
    assert min(seconds, processor) > 0
    assert not megabytes <= 1  # It is NaN on Windows.
    assert (tmp_path / "model.json").exists()


def test_the_benchmark_repeats_the_penguins(tmp_path):
    path = tmp_path / "table.csv"
    assert benchmark["write_penguins"](path, 10) == len(read_table(path)) == 3440
