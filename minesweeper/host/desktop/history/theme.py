"""The colours of the history's list and plots. They go with the game's own dialogs."""

from __future__ import annotations

from typing import NamedTuple


class Theme(NamedTuple):
    """Each is a colour that pygame and matplotlib both take. No meaning rests on colour alone."""

    face: str
    light: str
    shadow: str
    bar: str
    bar_ink: str
    paper: str
    stripe: str
    ink: str
    faint: str
    won: str
    line: str


# fmt: off
LIGHT = Theme(
    "#C0C0C0", "#FFFFFF", "#808080", "#000080", "#FFFFFF", "#FFFFFF", "#ECECEC", "#000000",
    "#606060", "#0050D0", "#B84800",
)
DARK = Theme(
    "#3A3E46", "#6A707C", "#181A1E", "#2858B0", "#FFFFFF", "#181A1E", "#262930", "#E8E8E8",
    "#A0A6B0", "#70B0FF", "#FFB040",
)
# fmt: on
