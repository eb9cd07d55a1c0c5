"""Other displays and inputs, on real CircuitPython."""

import pytest
from players import ByTouch, Oled, St7735, St7789, Terminal, WithNunchuk


@pytest.mark.parametrize(
    ("rig", "level"),
    [
        (St7735, "Pocket"),
        (St7789, "Beginner"),
        (Oled, "Strip"),
        (Terminal, "Square"),
        (WithNunchuk, "Beginner"),
    ],
)
def test_a_game_is_flagged_paused_and_won(plug_in, rig, level):
    player = plug_in(rig)
    player.start(level)
    player.flag(*player.covered(mine=True)[0])
    assert player.tiles() == player.true_tiles()
    player.press("reset")
    assert player.is_selected("Resume")
    player.press("reveal")
    player.wait(400)
    assert player.tiles() == player.true_tiles()
    player.win()
    assert player.lines[-3:] == ["won", "new best", "saved"]


def test_touch_alone_goes_from_calibration_to_a_win(plug_in):
    player = plug_in(ByTouch)
    for number in range(1, 5):
        assert player.shows(f"{number} of 4")
        player.touch(*player.cross())
    assert player.shows("Done.")
    player.boot()
    player.start()
    player.flag(*player.covered(mine=True)[0])
    assert player.tiles() == player.true_tiles()
    player.win()
    assert player.tiles() == player.true_tiles() and player.shows("You win in")
    assert player.lines[1:] == ["won", "new best", "saved"]
