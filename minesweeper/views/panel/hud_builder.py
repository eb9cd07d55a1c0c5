"""Puts the counters and the face together, in the strip that a board leaves for them."""

from __future__ import annotations

from displayio import Group

from minesweeper.game.cells import FLAGGED
from minesweeper.language import _
from minesweeper.views.panel.hud import Hud
from minesweeper.views.panel.look import BAR_INK, FACE, LIGHT
from minesweeper.views.panel.shapes import bevel, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board
    from minesweeper.views.panel.look import Fit, Look


def add_hud(look: Look, parent: Group, board: Board, fit: Fit) -> Hud:
    """Add the counters and the face, in the strip that the fit has left for them."""
    group = Group(scale=look.scale)
    parent.append(group)
    places, left, top = _places(board), fit.left, fit.top
    digits, faces = hud_sheets(look, board, fit)
    mines, clock = look.grid(look.sheet(digits), places), look.grid(look.sheet(digits), 3)
    face = look.grid(look.sheet(faces))
    area = (0, 0, left or look.width, top or look.height)
    width, clock_width = places * mines.tile_width, 3 * mines.tile_width
    height = mines.tile_height
    face.x, face.y = (area[2] - face.tile_width) // 2, (area[3] - face.tile_height) // 2
    if left:
        mines.x, clock.x = (left - width) // 2, (left - clock_width) // 2
        mines.y, clock.y = 8, look.height - 8 - height
    else:
        mines.x = 0 if fit.hud == "slim" else 8 if look.width > 135 else 4
        mines.y = clock.y = face.y + (face.tile_height - height) // 2
        clock.x = look.width - mines.x - clock_width
    if fit.hud != "slim":  # A slim HUD stays black, which is what no layer at all looks like.
        box(look, group, FACE, *area)
        bevel(look, group, area, 1 if fit.hud == "side" else 2)
        for counter, across in ((mines, width), (clock, clock_width)):
            bevel(look, group, (counter.x - 1, counter.y - 1, across + 2, height + 2), -1)
    elif look.width >= 128:
        ink = look.ink(LIGHT if look.mono else BAR_INK, FACE)
        ink.make_transparent(0)
        # Translators: This has five letters at most, and "secs" four.
        group.append(look.lettering(_("mines"), ink, width + 3, -1))
        group.append(look.lettering(_("secs"), ink, clock.x - 27, -1))
    hud = Hud(group, mines, clock, face, look.sheet(faces))
    while hud.update(board):
        pass
    return hud


def hud_sheets(look: Look, board: Board, fit: Fit) -> tuple[str, str]:
    """The names of the digits and the faces."""
    if look.mono:
        return "digits_mono", "faces_mono"
    if fit.hud == "slim":
        return "digits_8", "faces_8"
    places = _places(board)
    if places == 3:
        return "digits_18" if fit.hud == "side" else "digits_23", "faces_24"
    room = fit.left - 2 if fit.left else look.width // 2 - 20
    return "digits_18" if 10 * places <= room else "digits_8", "faces_24"


def _places(board: Board) -> int:
    """How many digits the mine counter needs with no flags down."""
    if len(board.cells) <= 1000:
        return 3
    flags = sum(1 for cell in board.cells if cell & FLAGGED)
    return max(3, len(str(board.mines_left + flags)))
