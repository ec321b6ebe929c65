"""The SVG back end puts things where matplotlib would, and refuses clearly what it lacks."""

import math
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure

from fromscratch import Matrix, Vector
from fromscratch.display import svg
from fromscratch.display.figures import figure

MARKED = "#123456"
CALLS = {
    "plot": lambda ax: ax.plot(Vector(1, 2, 4), [Fraction(1, 2), 3, 2], "o--", [0, 1], [5, 6]),
    "plot of y alone": lambda ax: ax.plot(np.array([3, 1, 2]), "k*"),
    "one point": lambda ax: ax.plot(3, 4, "o"),
    "loglog": lambda ax: ax.loglog([1, 10, 1000], [1e-8, 1, 5]),
    "step": lambda ax: ax.step([1, 2, 3], [4, 6, 5], where="post"),
    "stem": lambda ax: ax.stem([4, -6, 5]),
    "scatter": lambda ax: ax.scatter([1, 2], [3, 5], s=[9, 25], c=[0.1, 0.7], cmap="RdBu_r"),
    "fill": lambda ax: ax.fill([0, 2, 1], [0, 0, 3], alpha=0.5),
    "fill_between": lambda ax: ax.fill_between([0, 1, 2], [1, 3, 2]),
    "bar": lambda ax: ax.bar(["a", "b"], [2, 3], color=["red", (0, 0.5, 1)]),
    "barh": lambda ax: ax.barh([0, 1], [2, -3]),
    "hist": lambda ax: ax.hist([1, 2, 2, 3, 7], bins=3),
    "density": lambda ax: ax.hist([1, 2, 2, 3, 7], bins=[0, 2, 8], density=True),
    "vlines": lambda ax: ax.vlines([1, 2], 0, [3, 4]),
    "axhline": lambda ax: (ax.plot([1, 2], [1, 2]), ax.axhline(9), ax.axvspan(3, 4)),
    "imshow": lambda ax: ax.imshow(Matrix([[1, 2, 3], [4, 5, 6]])),
    "imshow from below": lambda ax: ax.imshow([[1, 2], [4, 5]], origin="lower"),
    "one limit": lambda ax: (ax.plot([1, 2], [1, 2]), ax.set_ylim(bottom=0)),
    "inverted": lambda ax: (ax.plot([1, 2], [1, 2]), ax.invert_yaxis()),
}


def drawn(draw):
    pictures = []
    with svg.capture(pictures.append):
        for (ax,) in figure("name"):
            draw(ax)
    return ElementTree.XML(pictures[0].panels[0])


def texts(root):
    return [text.text for text in root.findall(".//{*}text")]


def marked_points(root):
    [path] = root.findall(f".//*[@stroke='{MARKED}']")
    numbers = list(map(float, re.findall(r"-?[\d.]+", path.get("d"))))
    return list(zip(numbers[::2], numbers[1::2]))


@pytest.mark.parametrize("call", CALLS)
def test_the_limits_are_matplotlibs(call):
    [ours], theirs = svg.new_panels(1), Figure().add_subplot()
    for ax in (ours, theirs):
        CALLS[call](ax)
    expected = [*theirs.get_xlim(), *theirs.get_ylim()]
    tolerance = 0.01 if call == "one point" else 1e-9  # Any small room around it will do.
    assert [*ours.get_xlim(), *ours.get_ylim()] == pytest.approx(expected, rel=tolerance)
    assert ElementTree.XML(svg.render(ours, "name")).findall(".//{*}svg//{*}path")


def test_each_panel_is_handed_over_when_the_block_ends(capsys):
    pictures = []
    with svg.capture(pictures.append):
        for panels in figure("grid", rows=2, columns=3):
            assert pictures == []
            panels[4].set_title("fifth")
    [(name, columns, panels)] = pictures
    titles = [ElementTree.XML(panel).findtext("{*}title") for panel in panels]
    assert (name, columns, titles) == ("grid", 3, ["grid"] * 4 + ["fifth", "grid"])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("adjustable", ["box", "datalim"])
def test_equal_aspect_keeps_a_right_angle_and_equal_lengths(adjustable):
    def draw(ax):
        ax.plot([3, 0, -4], [4, 0, 3], color=MARKED)
        ax.set_aspect("equal", adjustable=adjustable)

    a, corner, b = (Vector(*point) for point in marked_points(drawn(draw)))
    assert (a - corner).norm() == pytest.approx((b - corner).norm(), abs=0.3)
    assert (a - corner) @ (b - corner) / (a - corner).norm() == pytest.approx(0, abs=0.3)


def test_a_point_lies_on_its_ticks():
    root = drawn(lambda ax: ax.semilogy([0, 20, 40], [1, 1000, 10], color=MARKED))
    x, y = marked_points(root)[1]
    labels = {text.text: text for text in root.findall(".//{*}text")}
    assert float(labels["20"].get("x")) == pytest.approx(x, abs=0.1)
    assert float(labels["10³"].get("y")) == pytest.approx(y, abs=5)


def test_a_long_smooth_curve_is_written_with_few_points():
    xs = [k / 1000 for k in range(10_000)]
    root = drawn(lambda ax: ax.plot(xs, list(map(math.sin, xs)), color=MARKED))
    assert 20 < len(marked_points(root)) < 200


def test_text_stays_text():
    words = '<script>"a" & $b$</script>'

    def draw(ax):
        ax.bar([words], [1], label=words)
        ax.annotate(words, (0, 1), (0, 0.5), arrowprops={"arrowstyle": "->"}, fontweight=words)
        ax.set(title=words + "\0", xlabel=words, ylabel=words)
        ax.legend(title=words)

    root = drawn(draw)
    assert root.findall(".//{*}script") == []
    assert [text.strip() for text in texts(root)].count(words) == 7
    assert words in root.findtext("{*}desc")


def test_black_and_white_follow_the_page():
    root = drawn(lambda ax: ax.plot([1], [1], "ko", markerfacecolor="white"))
    [marker] = root.findall("{*}svg/{*}path")
    assert marker.get("stroke") == "currentColor"
    assert "--plot-paper" in marker.get("fill")


@pytest.mark.parametrize(
    ("draw", "error", "message"),
    [
        (lambda ax: ax.contour([[1]]), AttributeError, "no 'contour'.*plot, quiver"),
        (lambda ax: ax.set(zlabel="z"), AttributeError, "no 'set_zlabel'"),
        (lambda ax: ax.plot([1], colour="red"), ValueError, "'colour'.*color"),
        (lambda ax: ax.plot([1], color='red" onload="x'), ValueError, "not a colour"),
        (lambda ax: ax.plot([1, 2], [1]), ValueError, "same length.*2 and 1"),
        (lambda ax: ax.plot([1j]), TypeError, "real numbers"),
        (lambda ax: ax.imshow([[1]], cmap="jet"), ValueError, "'jet'.*viridis"),
        (lambda ax: ax.imshow([[0] * 400] * 400), ValueError, "at most"),
        (lambda ax: ax.set_xscale("logit"), ValueError, "'logit'.*symlog"),
    ],
)
def test_what_it_lacks_is_named(draw, error, message):
    with pytest.raises(error, match=message):
        drawn(draw)


@settings(max_examples=150, deadline=None)
@given(
    points=st.lists(st.tuples(st.floats(), st.floats()), max_size=4),
    scale=st.sampled_from(["linear", "log", "symlog"]),
    aspect=st.sampled_from(["auto", "equal"]),
)
def test_any_floats_give_a_well_formed_picture(points, scale, aspect):
    def draw(ax):
        ax.plot([x for x, _ in points], [y for _, y in points], "o-", label="line")
        ax.set(yscale=scale, aspect=aspect)
        ax.legend()

    values = [value for node in drawn(draw).iter() for value in node.attrib.values()]
    assert not re.search("nan|inf", " ".join(values))
