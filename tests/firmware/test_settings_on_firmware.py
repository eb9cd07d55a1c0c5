"""What the console says of the settings, on real CircuitPython."""


def test_a_setting_that_nothing_reads_is_named(plug_in):
    player = plug_in(UP_PIN="GP1", PANEL_BGR=0)
    reason = "that is only used with MINESWEEPER_INPUT = buttons or pads"
    assert player.lines[0] == "ignoring MINESWEEPER_UP_PIN; " + reason
    assert player.shows("Beginner")


def test_added_levels_are_listed_played_and_saved(plug_in):
    player = plug_in(LEVELS="Evil 30x20/130, Café 2 12 by 9")
    assert player.shows("Evil") and player.shows("30x20, 130 mines")
    assert player.shows("Café 2") and player.shows("12x9, 13 mines")
    player.choose("Café 2")
    player.press("reveal")
    player.wait(3000)
    player.press("reset")
    player.wait(1000)
    assert player.shows("Paused") and player.shows("Café 2")
    player.choose("Menu")
    assert player.shows("Continue") and player.shows("Café 2 0:0")
