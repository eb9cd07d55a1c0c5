"""Tells of the settings that a window or a terminal on this computer has no use for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from minesweeper.host.desktop.preferences import WINDOW_KEYS
from minesweeper.rig.keys import PLAY_KEYS
from minesweeper.rig.parts import PIXELS
from minesweeper.rig.rigs import rig_of, traits_of
from minesweeper.rig.unused import reasons_for_unused, say_ignored

if TYPE_CHECKING:
    from minesweeper.interfaces import Settings

_SIZE_KEYS = {"ROTATION", "PANEL_WIDTH", "PANEL_HEIGHT", "OLED_HEIGHT", "TILE_SIZE"}


def tell_of_unused_without_window(chosen: Iterable[str]) -> None:
    """In the terminal, or on a Pi's own panel."""
    say_ignored({key: "that is only used in a window" for key in chosen if key in WINDOW_KEYS})


def tell_of_unused_here(settings: Settings) -> None:
    """A preview reads its rig's size, and whether its input is touch. The rest is hardware."""
    rig = rig_of(settings)
    read = {*PLAY_KEYS, *WINDOW_KEYS, "TERMINAL"}
    if rig.shows == PIXELS:
        read |= _SIZE_KEYS & set(rig.keys_read())
    if settings["RIG"] == "builtin":
        read |= {"PANEL_WIDTH", "PANEL_HEIGHT"}
    if traits_of(settings).touch:
        read.add("INPUT")
    on_a_board = reasons_for_unused(settings, has_nvm=True, has_own_spi=False)
    say_ignored(
        {
            key: on_a_board.get(key, "that is for a board, or for a Pi with --wired")
            for key in settings["chosen"]
            if key not in read
        }
    )
