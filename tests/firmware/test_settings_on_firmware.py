"""What the console says of the settings, on real CircuitPython."""


def test_a_setting_that_nothing_reads_is_named(plug_in):
    player = plug_in(UP_PIN="GP1", PANEL_BGR=0)
    reason = "that is only used with MINESWEEPER_INPUT = buttons or pads"
    assert player.lines[0] == "ignoring MINESWEEPER_UP_PIN; " + reason
    assert player.shows("Beginner")
