"""The firmware draws a hint and its note, where the board must make room for them."""

import eyes
import pytest
from players import Oled, St7735

from minesweeper.views.tiles import GHOST_FLAG, PROVED_SAFE


@pytest.mark.parametrize(
    ("rig", "level", "sheet", "side"),
    [(St7735, "Beginner", "tiles_12", 12), (Oled, "Strip", "tiles_mono", 8)],
)
def test_a_small_display_shows_a_hints_cell_beside_its_words(plug_in, rig, level, sheet, side):
    player = plug_in(rig)
    player.wait(2500)
    player.start(level)
    player.ask_for_hint()
    player.ask_for_hint()
    picture = player.picture()
    points = [(x, y) for x in range(picture.width) for y in range(0, picture.height, 2)]
    seen = {eyes.sprite_at(picture, sheet, side, x, y, 2) for x, y in points}
    assert player.shows("Press") and seen & {GHOST_FLAG, PROVED_SAFE}
