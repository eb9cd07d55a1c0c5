"""Each rig's own view, drawing into a picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from minesweeper.host.virtual_panel import Picture, PictureLamps, open_display

if TYPE_CHECKING:
    from minesweeper.interfaces import Settings


def preview(settings: Settings) -> tuple[Picture, Any]:
    """What the rig's display would show, and the view that keeps it up to date."""
    rig = settings["RIG"]
    if rig == "matrix":
        from minesweeper.views.matrix import MatrixView

        picture = Picture(8 * PictureLamps.PITCH, 8 * PictureLamps.PITCH)
        return picture, MatrixView(PictureLamps(picture), settings)
    from minesweeper.views.panel import PanelView

    width, height = (128, 160) if rig == "st7735" else (320, 240)
    if rig == "oled":
        width, height = 128, settings.get("OLED_HEIGHT") or 32
    elif (settings["ROTATION"] or 0) % 180:
        width, height = height, width
    picture = Picture(width, height)
    return picture, PanelView(open_display(picture), settings)
