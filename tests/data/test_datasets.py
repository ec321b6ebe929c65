from collections import Counter

import pytest

import fromscratch as fs


@pytest.mark.parametrize(
    ("load", "shape", "first"),
    [
        (fs.load_flats, (10, 2), [40, 20, 105]),
        (fs.load_penguins, (342, 3), [39.1, 18.7, 181, 3750]),
        (fs.load_longley, (16, 6), [83, 234289, 2356, 1590, 107608, 1947, 60323]),
    ],
)
def test_each_set_is_whole_described_and_fresh(load, shape, first):
    load().X[0, 0] = 0
    data = load()
    assert (data.X.shape, len(data.y), [*data.X[0], data.y[0]]) == (shape, shape[0], first)
    assert len(data.feature_names) == len(data.feature_units) == shape[1]
    assert all((data.source, data.licence, data.target_name, data.target_unit))


def test_the_penguins_have_species_and_credit():
    data = fs.load_penguins()
    assert Counter(data.labels) == {"Adelie": 151, "Gentoo": 123, "Chinstrap": 68}
    assert "Gorman" in data.source
    assert data.licence.startswith("CC0")
