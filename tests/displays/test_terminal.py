"""The terminal rig."""

import rigs
from stories import place


def test_the_terminal_sends_only_changes_and_keeps_console_lines_off_the_board(build):
    console = build(rigs.Terminal).boot()
    console.choose("Beginner")
    sent = len(console.output.getvalue())
    console.wait(300)
    assert len(console.output.getvalue()) == sent
    console.press("left")
    assert 0 < len(console.output.getvalue()) - sent < 80
    console.press("reveal")
    console.win()
    assert console.tiles() == console.true_tiles()
    assert console.text()[-2].startswith("minesweeper: saved")


def test_the_terminal_is_redrawn_for_a_new_listener(build):
    console = build(rigs.Terminal).boot()
    console.circuit.console.connected = False
    console.start("Square")
    console.text()
    console.glass.reset()
    console.circuit.console.connected = True
    console.wait(10)
    assert console.tiles() == console.true_tiles()


def test_a_plain_terminal_on_uart_pins(build):
    pins = {"TERMINAL_TX_PIN": "GP0", "TERMINAL_RX_PIN": "GP1"}
    console = build(rigs.Terminal, TERMINAL="plain", **pins).boot()
    uart = console.circuit.uarts["GP0"]
    uart.typed += b"\r\nfd"
    console.wait(30)
    sent = uart.drain().decode()
    assert "\x1b" not in sent and "_ _ _ _ F X _ _\r\n" in sent


def test_terminal_sequences_that_are_not_arrows_do_nothing(build):
    console = build(rigs.Terminal).boot()
    console.choose("Beginner")
    console.circuit.console.typed += b"\x1b[15~\x1b[1;5F\x1bOR\xff\xc3\xa9\x1bOD"
    console.wait(30)
    assert place(console) == (4, 3) and console.screen.run.clicks == 0
