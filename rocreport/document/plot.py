"""Figures as plain data: what to draw, with no drawing library and no statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rocreport.core.values import Floats

TEXT_WIDTH = 170.0  # mm

Series = Sequence[float] | Floats
Ticks = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Style:
    colour: str
    dashes: tuple[float, ...] = ()
    symbol: str = "o"


@dataclass(frozen=True, eq=False)
class Line:
    """A NaN lifts the pen."""

    x: Series
    y: Series
    style: Style
    width: float = 1.3


@dataclass(frozen=True, eq=False)
class Points:
    x: Series
    y: Series
    style: Style
    filled: bool = True
    size: float = 5.0


@dataclass(frozen=True, eq=False)
class Area:
    """A pale band between two lines."""

    x: Series
    low: Series
    high: Series
    style: Style


@dataclass(frozen=True, eq=False)
class Bars:
    left: Series
    right: Series
    bottom: Series
    top: Series
    style: Style
    filled: bool = True


@dataclass(frozen=True)
class Remark:
    """A short text in a corner of the panel."""

    text: str
    right: bool
    top: bool


@dataclass(frozen=True)
class Label:
    """A short text beside a point."""

    x: float
    y: float
    text: str
    align: Literal["left", "right"]


Layer = Line | Points | Area | Bars | Remark | Label


@dataclass(frozen=True)
class Axis:
    label: str
    limits: tuple[float, float]
    ticks: Ticks
    log: bool = False
    categories: bool = False  # its ticks name rows, so it has no line of its own


@dataclass(frozen=True)
class Panel:
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    title: str = ""
    subtitle: str = ""
    right: Ticks = ()  # a column of text beside the rows
    grid: bool = False


@dataclass(frozen=True)
class Key:
    """An entry of the legend."""

    text: str
    style: Style
    line: bool = True
    point: Literal["filled", "open"] | None = None
    detail: str = ""


@dataclass(frozen=True)
class Chart:
    panels: tuple[Panel, ...]
    columns: int = 1
    height: float | None = None  # of a panel, in mm; square if None
    widest: float = 200.0  # a panel's greatest width, in mm
    keys: tuple[Key, ...] = ()
    keys_beside: bool = False


@dataclass(frozen=True)
class Box:
    """A step of a flow diagram. `left` and `right` are shares of the diagram's width."""

    lines: tuple[str, ...]
    row: int
    left: float
    right: float
    parent: int | None = None  # the position of the box whose arrow leads here
    aside: bool = False  # it leaves the flow


@dataclass(frozen=True)
class Diagram:
    boxes: tuple[Box, ...]


Plot = Chart | Diagram
