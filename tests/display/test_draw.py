"""`draw` gives a true picture, with labels that cover nothing, on both back ends."""

import math
import random
import re
import sys
from fractions import Fraction
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from fromscratch import Matrix, ShapeError, Vector, null_space
from fromscratch.display import figures, svg
from fromscratch.display.plots import new_figure
from fromscratch.display.verbs import arrows, draw, grid, line, points, shape, span
from fromscratch.notation.surd import I, sqrt

BLUE, ORANGE, GREY = "C0", "C1", "gray"


@pytest.fixture
def drawn(monkeypatch):
    """drawn(things) is matplotlib's Axes with that picture on it."""

    def drawn(*things, **options):
        _, panels = new_figure()
        monkeypatch.setattr(figures, "figure", lambda name: [panels])
        draw("A title", *things, **options)
        return panels[0]

    return drawn


def as_svg(*things, title="A title"):
    pictures = []
    with svg.capture(pictures.append):
        draw(title, *things)
    return pictures[0].panels[0]


def places(ax, colour, marker="None"):
    """The corners of each line of this colour, as complex numbers."""
    lines = [each for each in ax.lines if (each.get_color(), each.get_marker()) == (colour, marker)]
    found = [each.get_xydata() @ [1, 1j] for each in lines if each.get_markersize() > 2]
    return [z[~np.isnan(z)] for z in found if not np.isnan(z).all()]


def distance_to_line(z, a, b):
    return abs(((z - a) / (b - a)).imag * abs(b - a))


@pytest.mark.parametrize("size", [1e-200, 1e-3, 1, 7e5, 1e200])
def test_the_view_fits_and_the_axes_are_equal(drawn, size):
    given = np.array([0, 3 + 1j, -2 + 9j, 5 - 4j])
    ax = drawn(points(*[(size * z.real, size * z.imag) for z in given]))
    [seen] = places(ax, BLUE, "o")
    scale = (seen[1] - seen[0]) / given[1]
    assert scale.imag == pytest.approx(0, abs=1e-9)
    assert seen - seen[0] == pytest.approx(scale * given)
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    assert all(left < z.real < right and bottom < z.imag < top for z in seen)
    assert np.ptp(seen.imag) > 0.6 * (top - bottom)
    assert ax.get_box_aspect() == (top - bottom) / (right - left)


def test_a_number_on_an_axis_stands_at_its_place(drawn):
    ax = drawn(points((0, 0), (300, 200)))
    [(origin, far)] = places(ax, BLUE, "o")
    at = [complex(*text.get_position()) for text in ax.texts if text.get_text() == "100"]
    third = (far.real - origin.real) / 3
    assert (at[0].real, at[1].imag) == pytest.approx((origin.real + third, origin.imag + third))


def test_a_diagram_needs_no_axes(drawn):
    assert [text.get_text() for text in drawn(points(P=(1, 2)), axes=[]).texts] == ["P"]


def test_space_is_seen_without_distortion(drawn):
    [(origin, *tips)] = places(drawn(points((0, 0, 0), Matrix.identity(3))), BLUE, "o")
    x, y, z = np.array(tips) - origin
    assert x**2 + y**2 + z**2 == pytest.approx(0, abs=1e-6)  # Gauss's test for a true cube.
    assert (z.real, z.imag > 0) == (pytest.approx(0, abs=1e-9), True)


@pytest.mark.parametrize("v", [Vector(2, 1), Vector(0, 1e-30), Vector(1, -2, 3)])
def test_dependent_vectors_span_a_line_through_the_given_point(drawn, v):
    p = Vector(1, 2, 1)[: len(v)]
    ax = drawn(span(v, -0.1 * v, 0 * v, through=p, name="L"), points(p, p + v / v.norm()))
    [ends], [dots] = places(ax, BLUE), places(ax, ORANGE, "o")
    assert [distance_to_line(z, *ends) for z in dots] == pytest.approx([0, 0], abs=1e-6)
    assert not ax.patches


@pytest.mark.parametrize("nothing", [Vector(0, 0), null_space(Matrix.identity(2))])
def test_the_span_of_zero_is_the_origin(drawn, nothing):
    ax = drawn(span(nothing, name="0"), points((0, 0)))
    assert places(ax, BLUE, "o") == places(ax, ORANGE, "o")
    assert not places(ax, BLUE)


def test_the_lines_of_a_grid_cross_at_the_whole_combinations(drawn):
    A = Matrix([[2, -1], [1, 1]])
    ax = drawn(grid(A), points(A @ Vector(2, -1), A @ Vector(1, 0.5), A @ Vector(0.5, 0.5)))
    [ends], [dots] = places(ax, GREY), places(ax, BLUE, "o")
    lines = ends.reshape(-1, 2)
    assert [sum(distance_to_line(z, *each) < 1e-6 for each in lines) for z in dots] == [2, 1, 0]


def test_a_plane_is_never_seen_from_its_edge_and_dims_what_is_behind_it(drawn):
    dice = random.Random(1)
    for _ in range(5):
        normal = Vector.of(dice.uniform(-1, 1) for _ in range(3))
        basis = null_space(Matrix([normal]))
        ax = drawn(span(basis, name="P"), points(normal / 20, normal / -20), arrows(basis))
        [(a, b, c, _, _)] = places(ax, BLUE)
        assert abs(((b - a).conjugate() * (c - b)).imag) > 0.1 * abs(c - a) ** 2
        dots = [each for each in ax.lines if each.get_marker() == "o" and each.get_markersize() > 2]
        assert sorted(dot.get_alpha() for dot in dots) == [0.45, 1]


@pytest.mark.slow
@pytest.mark.parametrize("dimension", [2, 3])
def test_labels_cover_no_text_and_stay_in_the_picture(drawn, dimension):
    dice = random.Random(dimension)
    for _ in range(8):
        u, v, w, p = ([dice.randint(-2, 2) for _ in range(dimension)] for _ in range(4))
        named = {"u": u, "the same u": u, "A⁻¹v": v}
        things = arrows(named), points(w=w, p=p), span(u, v, name="W"), line(w, p, name="p - w")
        ax = drawn(*things, shape(u, v, w, name="shape"), grid(v, w))
        ax.figure.draw_without_rendering()
        assert {*named, "w", "p", "W", "p - w", "shape"} <= {text.get_text() for text in ax.texts}
        boxes = [text.get_window_extent() for text in ax.texts]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        assert all(ax.figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
        assert ax.get_legend() is None


def test_awkward_numbers_give_a_small_clean_picture():
    dice = random.Random(0)
    entries = [0, 0, 1, 1, -1, 1 + 1e-12, 1e-7, 3e9, 1e-310, 1e299, Fraction(1, 3), sqrt(2)]
    for dimension in (2, 2, 2, 3) * 10:
        u, v, w = ([dice.choice(entries) for _ in range(dimension)] for _ in range(3))
        things = [grid(u, v), grid(u, v, w), span(u, v), span(w, through=u), span(v, w)]
        things += [arrows(v=v, start=w), shape(u, v, w), points(u=u), line(u, w)]
        picture = as_svg(*dice.sample(things, 3))
        assert len(picture) < 30_000
        assert not re.search(r"\b(nan|inf)\b", picture)


def test_words_stay_words_and_describe_the_picture(drawn):
    words = r"<b>$\x$"
    picture = ElementTree.XML(as_svg(arrows({words: (2, 1)}), title=words))
    assert [text.text for text in picture.findall(".//{*}text")].count(words) == 2
    assert picture.findtext("{*}desc") == f"Arrows: {words}: (2, 1)."
    drawn(arrows({words: (2, 1)}), axes=[words, "y"]).figure.draw_without_rendering()


def test_a_script_numbers_its_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["mine.py", "--plot", str(tmp_path)])
    for _ in range(2):
        draw("../The same $\\title$", arrows((1, 2)))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine_1.png", "mine_2.png"]


@pytest.mark.parametrize(
    ("mistake", "kind", "message"),
    [
        (lambda: arrows((1, 2, 3, 4)), ShapeError, "need 2 entries .* they have 4"),
        (lambda: span((1, 2), (1, 2, 3)), ShapeError, "they have 2 and 3"),
        (lambda: arrows((1, 2), start=(1, 2, 3)), ShapeError, "they have 2 and 3"),
        (lambda: points(Matrix.zeros(9, 2)), ShapeError, "For its rows, give A.T"),
        (lambda: points((math.nan, 1)), ValueError, "NaN or too large"),
        (lambda: points((10**400, 1)), ValueError, "NaN or too large"),
        (lambda: arrows(2, 1), TypeError, r"such as arrows\(v\) or arrows\(\(2, 1\)\)"),
        (lambda: arrows((1, 2), color="red"), TypeError, "real numbers.* 'red'"),
        (lambda: arrows((1, I)), TypeError, "real numbers"),
        (lambda: arrows(A=Matrix.identity(2)), ShapeError, "can name one arrow"),
        (lambda: shape((0, 0), (1, 1)), ShapeError, "at least 3 points"),
        (lambda: grid((1, 2)), ShapeError, "2 or 3 vectors"),
        (lambda: span(), ValueError, "got none"),
        (lambda: points(Matrix.zeros(2, 2001)), ValueError, "at most 2,000"),
        (lambda: draw(arrows((1, 2))), TypeError, "needs a title"),
        (lambda: draw("t", Vector(1, 2)), TypeError, "Put it in arrows"),
        (lambda: draw("t", points((1, 2)), points((1, 2, 3))), ShapeError, "plane or in space"),
        (lambda: draw("t", points((1, 2)), axes="xyz"), ShapeError, "2 axes"),
        (lambda: as_svg(points({"long " * 30: (1, 2)})), ValueError, "no room for the label"),
    ],
)
def test_a_mistake_is_named(mistake, kind, message):
    with pytest.raises(kind, match=message):
        mistake()
