"""What a mouse does beyond a plain click."""

import pyte
from vm_rigs import Mouse, Terminal


def test_a_terminals_mouse_points_and_flags_with_ctrl(wire):
    player = wire(Terminal).switch_on()
    player.press("reveal")
    reports = "\x1b[<65;2;3M\x1b[<16;2;3M\x1b[<16;2;3m\x1b[<35;6;4M"
    player.machine.run(200, [(0, "console", reports)])
    glass = pyte.Screen(80, 24)
    pyte.Stream(glass).feed(player.machine.console)
    assert [line[1:8] for line in glass.display[2:4]] == ["F _ _ _", "_ _ _<_"]


def test_a_usb_mouse_drags_a_scroll_bar(wire):
    player = wire(Mouse, TILE_SIZE=24).switch_on()
    player.wait(2000)
    player.choose("Intermediate")
    reports = [[0, 120, 0], [0, 120, 0], [0, 120, 0], [1, 0, 0], [1, -50, -120], [0, 0, 0]]
    player.machine.run(900, [(60 * at, "mouse", each) for at, each in enumerate(reports)])
    assert set("".join(player.sees.tiles)) == {"_"}
    assert player.cursor[0] < 8
