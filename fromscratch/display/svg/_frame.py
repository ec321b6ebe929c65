"""The calls of matplotlib's Axes that set up a panel: its titles, limits, ticks and legend."""

from functools import partialmethod
from typing import TYPE_CHECKING, Any

from fromscratch.display.svg._axis import Axis, listed
from fromscratch.display.svg._marks import Mark
from fromscratch.display.svg._style import choose, read_style

CORNERS = {  # Where a legend can stand, from left to right and from top to bottom.
    "upper right": (1, 0), "upper left": (0, 0), "lower left": (0, 1), "lower right": (1, 1),
    "center right": (1, 0.5), "center left": (0, 0.5), "lower center": (0.5, 1),
    "upper center": (0.5, 0), "center": (0.5, 0.5),
}  # fmt: skip


class Frame:
    """Options that only adjust the typography are accepted and ignored: the page has its own."""

    transAxes, transData = "axes fraction", "data"  # noqa: N815

    def __init__(self) -> None:
        self.x, self.y = Axis(), Axis()
        self.marks: list[Mark] = []
        self.title = self.description = ""
        self.box_aspect: float | None = None
        self.aspect: float | None = None
        self.keeps_box = False  # Whether the aspect widens the limits, or else shrinks the box.
        self.framed = True
        self.legend_corners: list[tuple[float, float]] = []
        self.legend_title = ""

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            calls = [call for call in dir(type(self)) if not call.startswith(("_", "trans"))]
            raise AttributeError(
                f"figures in the browser have no {name!r}. They have: {', '.join(calls)}"
            )

    def _axes(self, which: str) -> list[Axis]:
        return choose("axis", which, {"x": [self.x], "y": [self.y], "both": [self.x, self.y]})

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            getattr(self, f"set_{name}")(value)

    def set_title(self, label: object, **typography: Any) -> None:
        self.title = str(label)

    def set_label(self, label: object) -> None:
        """What the panel shows, in words, for those who cannot see it."""
        self.description = str(label)

    def set_box_aspect(self, aspect: float | None) -> None:
        self.box_aspect = aspect

    def _set_label(self, which: str, label: object, **typography: Any) -> None:
        self._axes(which)[0].label = str(label)

    def _set_limits(self, which: str, start: Any = None, end: Any = None, **named: Any) -> None:
        [axis] = self._axes(which)
        limits = listed(start) if len(listed(start)) == 2 else [start, end]
        for name, value in named.items():
            limits[choose("limit", name, {"left": 0, "right": 1, "bottom": 0, "top": 1})] = value
        axis.start = axis.start if limits[0] is None else float(limits[0])
        axis.end = axis.end if limits[1] is None else float(limits[1])
        axis.inverted &= None in limits

    def _get_limits(self, which: str) -> tuple[float, ...]:
        [axis] = self._axes(which)
        return tuple(map(axis.unwarp, axis.span()))

    def _set_scale(
        self, which: str, value: str, base: float = 10, linthresh: float = 2, linscale: float = 1
    ) -> None:
        [axis] = self._axes(which)
        choose("scale", value, dict.fromkeys(("linear", "log", "symlog")))
        axis.scale, axis.linear_until, axis.linear_width = value, linthresh, linscale

    def _set_ticks(self, which: str, ticks: Any, labels: Any = None, **typography: Any) -> None:
        [axis] = self._axes(which)
        axis.ticks, axis.tick_labels = axis.numbers(ticks), None
        axis.data += axis.ticks
        if labels is not None:
            self._set_tick_labels(which, labels, **typography)

    def _set_tick_labels(
        self, which: str, labels: Any, rotation: float = 0, **typography: Any
    ) -> None:
        [axis] = self._axes(which)
        axis.tick_labels, axis.tick_rotation = list(map(str, labels)), rotation

    def _invert(self, which: str) -> None:
        self._axes(which)[0].inverted ^= True

    set_xlabel, set_ylabel = partialmethod(_set_label, "x"), partialmethod(_set_label, "y")
    set_xlim, set_ylim = partialmethod(_set_limits, "x"), partialmethod(_set_limits, "y")
    get_xlim, get_ylim = partialmethod(_get_limits, "x"), partialmethod(_get_limits, "y")
    set_xscale, set_yscale = partialmethod(_set_scale, "x"), partialmethod(_set_scale, "y")
    set_xticks, set_yticks = partialmethod(_set_ticks, "x"), partialmethod(_set_ticks, "y")
    set_xticklabels = partialmethod(_set_tick_labels, "x")
    set_yticklabels = partialmethod(_set_tick_labels, "y")
    invert_xaxis, invert_yaxis = partialmethod(_invert, "x"), partialmethod(_invert, "y")

    def set_aspect(self, aspect: float | str, adjustable: str = "box") -> None:
        named = {"equal": 1.0, "auto": None}
        self.aspect = choose("aspect", aspect, named) if isinstance(aspect, str) else float(aspect)
        self.keeps_box = adjustable == "datalim"

    def set_axisbelow(self, below: bool) -> None:
        """The grid is always below the data."""

    def set_axis_off(self) -> None:
        self.framed = False

    def axis(self, option: Any) -> None:
        if not isinstance(option, str):
            self.set(xlim=option[:2], ylim=option[2:])
        elif choose(
            "axis option", option, {"on": False, "off": False, "equal": True, "scaled": True}
        ):
            self.set_aspect("equal", "datalim" if option == "equal" else "box")
        else:
            self.framed = option == "on"

    def grid(
        self, visible: bool = True, which: str = "major", axis: str = "both", **options: Any
    ) -> None:
        for each in self._axes(axis):
            each.grid = visible * min(0.2, 0.4 * read_style(options).alpha)

    def margins(self, x: float | None = None, y: float | None = None) -> None:
        self.x.margin = self.x.margin if x is None else x
        self.y.margin = y if y is not None else self.y.margin if x is None else x

    def locator_params(self, axis: str = "both", nbins: int = 0, integer: bool = False) -> None:
        for each in self._axes(axis):
            each.intervals, each.whole_ticks = nbins + 1 if nbins else each.intervals, integer

    def tick_params(
        self, axis: str = "both", labelrotation: float = 0, rotation: float = 0, **typography: Any
    ) -> None:
        for each in self._axes(axis):
            each.tick_rotation = labelrotation or rotation

    def legend(
        self, labels: Any = (), *, loc: str = "best", title: str = "", **typography: Any
    ) -> "Frame":
        for mark, label in zip(self.marks, labels):
            mark.style.label = str(label)
        choices = {"best": list(CORNERS.values())} | {name: [at] for name, at in CORNERS.items()}
        self.legend_corners, self.legend_title = list(choose("legend place", loc, choices)), title
        return self

    def get_texts(self) -> list[object]:
        """Asked of a legend to turn off matplotlib's reading of `$`. Here text is always text."""
        return []
