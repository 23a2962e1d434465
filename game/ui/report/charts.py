"""The lab's charts as SVG."""

import warnings
from collections import Counter
from functools import singledispatch
from io import StringIO
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from matplotlib.transforms import Bbox

from game.ai.lab.findings import Chart, Histogram, Rates, Scatter
from game.ui import theme
from game.words import clipped, percent

_HALF_PAGE, _WHOLE_PAGE = (6.4, 2.9), (13.2, 4.6)  # inches
_RATE_HEIGHT = 0.7
_LONGEST_NAME = 37
_MARKERS = "os"  # by team, since colour is never the only signal
_LABEL_PLACES = [(side, lift) for lift in (0, 12, -12, 24, -24) for side in (1, -1)]


def css(colour: theme.Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # text stays text, in the page's own font
    "svg.hashsalt": "ethertable",  # so that the same games give the same page
    "text.parse_math": False,  # a name may hold dollar signs
    "font.size": 12,
    "text.color": css(theme.TEXT),
    "axes.labelcolor": css(theme.MUTED),
    "axes.edgecolor": css(theme.LINE),
    "axes.axisbelow": True,
    "grid.color": css(theme.RAISED),
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    **{f"{axis}tick.labelcolor": css(theme.MUTED) for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    **{f"{axis}tick.major.pad": 6 for axis in "xy"},
}


def drawn(chart: Chart) -> str:
    """An `<svg>` element, in which all text is escaped."""
    file = StringIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # whatever the user's own plots look like
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the letters
        figure = Figure(_HALF_PAGE, layout="constrained")
        _plot(chart, figure, figure.add_subplot())
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(file, format="svg", transparent=True, metadata=metadata)
    _, opening, rest = file.getvalue().partition("<svg")
    return opening + rest


def _colour(team: int | None) -> str:
    return css(theme.BRASS if team is None else theme.SIDES[team])


@singledispatch
def _plot(chart: Chart, figure: Figure, axes: Axes) -> None:
    raise NotImplementedError


@_plot.register
def _rates(chart: Rates, figure: Figure, axes: Axes) -> None:
    """Each bar has its name above it, where a long one has room."""
    figure.set_figheight(max(_HALF_PAGE[1], _RATE_HEIGHT * len(chart.rates)))
    thickness = min(0.34, 0.09 * len(chart.rates))
    for row, rate in enumerate(chart.rates):
        axes.barh(row, 1, thickness, color=css(theme.WELL))
        above = row - thickness / 2 - 0.1
        axes.text(0, above, clipped(rate.label, _LONGEST_NAME), in_layout=False)
        tally = f"{percent(rate.share)}  ({rate.count:,} of {rate.out_of:,})" if rate.out_of else "no games"
        axes.text(1, above, tally, ha="right")
        if rate.out_of:
            axes.barh(row, rate.share, thickness, color=_colour(rate.team))
            axes.plot(rate.interval, (row, row), "|-", color="white", markeredgewidth=1.5, clip_on=False)
        if chart.even:
            axes.vlines(0.5, row - thickness * 0.8, row + thickness * 0.8, css(theme.MUTED), linewidth=1)
    axes.set(xlim=(0, 1), ylim=(len(chart.rates) - 0.6, -0.65), yticks=[], xticks=[0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_formatter(PercentFormatter(1))


@_plot.register
def _histogram(chart: Histogram, figure: Figure, axes: Axes) -> None:
    counts = Counter(chart.values)
    teams = [int(value < 0) if chart.signed and value else None for value in counts]
    shares = [count / len(chart.values) for count in counts.values()]
    axes.bar(list(counts), shares, color=[*map(_colour, teams)])
    reach = max(map(abs, counts)) + 0.9
    axes.set(xlabel=chart.axis, xlim=(-reach if chart.signed else 0.3, reach))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")


@_plot.register
def _scatter(chart: Scatter, figure: Figure, axes: Axes) -> None:
    figure.set_size_inches(_WHOLE_PAGE)
    right = 1.2 * max(1, *(dot.x for dot in chart.dots))
    top = 1.15 * max(1, *(dot.y for dot in chart.dots))
    axes.plot((0, right), (0, right * chart.slope), "--", color=css(theme.BRASS), linewidth=1)
    axes.set(xlabel=chart.across, ylabel=chart.up, xlim=(0, right), ylim=(-0.04 * top, top))
    axes.grid()
    for dot in chart.dots:
        axes.plot(dot.x, dot.y, _MARKERS[dot.team], color=_colour(dot.team), markersize=9)
    figure.draw_without_rendering()  # so that labels can be measured
    taken = [line.get_window_extent() for line in axes.lines[1:]]
    for dot in chart.dots:
        _label(axes, clipped(dot.label, _LONGEST_NAME), (dot.x, dot.y), _colour(dot.team), taken)


def _label(axes: Axes, words: str, at: tuple[float, float], colour: str, taken: list[Bbox]) -> None:
    """In the nearest place that is free. Without one it is left out: the table has every name."""
    for side, lift in _LABEL_PLACES:
        label = axes.annotate(words, at, (10 * side, lift), textcoords="offset points", color=colour)
        label.set(va="center", ha="left" if side > 0 else "right", in_layout=False)
        if not (box := label.get_window_extent()).count_overlaps(taken):
            taken.append(box)
            return
        label.remove()
