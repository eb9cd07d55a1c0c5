"""The terminal rig."""

import pytest
import rigs
from stories import place

from minesweeper.game import Game
from minesweeper.scene import CLUE, GHOST, SAFE, SHARED
from minesweeper.screens.menu.code_entry import play_given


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


LEFT, RIGHT, MOTION, SHIFT, CTRL = 0, 2, 35, 4, 16


def report(button, row, col, down=True):
    return f"\x1b[<{button};{2 + 2 * col};{3 + row}{'M' if down else 'm'}"


def click(button, row, col):
    return report(button, row, col) + report(button, row, col, False)


def send(console, text, ms=30):
    console.circuit.console.typed += text.encode()
    console.wait(ms)
    return console


@pytest.fixture
def tiny(build):
    """Mines in two opposite corners, and one cell open."""
    console = build(rigs.Terminal).boot()
    play_given(console.app.context, Game.from_layout(3, 3, [(0, 0), (2, 2)]), 1)
    console.wait(500)
    assert console.tiles() == ["_1_", "___", "___"]
    return console


def test_a_terminal_click_flags_with_ctrl_and_chords_with_shift(tiny):
    assert send(tiny, click(SHIFT, 0, 0) + click(CTRL, 0, 0)).tiles() == ["F1_", "___", "___"]
    assert send(tiny, click(SHIFT, 0, 1)).tiles() == ["F1.", "121", "___"]


@pytest.mark.parametrize(
    "slip",
    [
        "a\x1b\r",
        "a\x1b ",
        "a\x1b[M f ",
        report(LEFT, 1, 1) + report(LEFT, 0, 0, False),
        report(LEFT, 9, 9) + report(LEFT, 0, 0, False),
        report(RIGHT, 2, 2) + click(LEFT, 2, 2) + report(RIGHT, 2, 2, False),
    ],
    ids=["Alt+Enter", "Alt+Space", "old mouse", "drag", "drag from outside", "both buttons"],
)
def test_no_slip_on_a_terminal_makes_a_move(tiny, slip):
    assert send(tiny, slip, 300).tiles() == ["_1_", "___", "___"]


def test_a_terminal_chord_that_starts_with_the_right_button_plants_no_flag(tiny):
    send(tiny, click(LEFT, 0, 2) + click(LEFT, 1, 0) + report(RIGHT, 0, 1), 200)
    assert send(tiny, click(LEFT, 0, 1) + report(RIGHT, 0, 1, False)).tiles()[0] == "_1."
    assert send(tiny, click(RIGHT, 0, 1)).tiles()[0] == "F1."


def test_terminal_keys_act_where_the_mouse_points(tiny):
    assert send(tiny, report(MOTION, 2, 2) + "f").tiles() == ["_1_", "___", "__F"]


def test_the_keypad_plays_on_a_terminal(tiny):
    assert send(tiny, "4f226\x1bOM8 ").tiles() == ["F1_", "_2_", "_1_"]


def test_escape_leaves_the_code_page_as_it_says(build):
    console = build(rigs.Terminal).boot()
    console.choose("Board code")
    assert console.shows("Enter: choose   Esc: back")
    assert send(console, "\x1b", 300).shows("Beginner")


def test_console_lines_go_when_they_are_old_news(build):
    console = build(rigs.Terminal).boot()
    assert console.shows("minesweeper: ready")
    console.start("Beginner")
    assert not console.shows("minesweeper:")
    console.lose()
    assert console.shows("minesweeper: saved")
    console.press("reset")
    assert not console.shows("minesweeper:")
    console.press("reveal", "hint", "hint")
    console.wait(100)
    assert console.shows("minesweeper: hint")
    console.press("flag")
    assert not console.shows("minesweeper: hint")


LONG_NOTE = (
    "Press Space: this cell is safe. The boxed 2 has one mine in the striped cells,"
    " and the marked mine is its other."
)


def sized(build, columns):
    console = build(rigs.Terminal).boot()
    console.app.views[0]._terminal.columns = columns
    console.glass.resize(24, columns)
    return console


def advise(console, marks):
    board = console.screen
    board.note, board.marks = LONG_NOTE, marks
    board.changed.extend(marks)
    console.wait(10)


@pytest.mark.parametrize("columns", [80, 40])
@pytest.mark.parametrize("level", ["Beginner", "Intermediate", "Expert"])
def test_a_long_note_is_whole_hides_no_mark_and_leaves_no_trace(build, columns, level):
    console = sized(build, columns)
    console.choose(level)
    board = console.screen
    console.go(0, 0)
    console.go(board.rows - 1, 3)
    before = console.text()[1:22]
    advise(console, {board.cursor - 1: GHOST, board.cursor - 2: SHARED, board.cursor + 1: SAFE})
    text = " ".join(" ".join(console.text()).split())
    assert LONG_NOTE in text and "/ m _<+" in text
    assert "+ ticked m marked mine / striped" in text and "open F: flag" in text
    board.hints.clear()
    console.go(0, 0)
    console.go(board.rows - 1, 3)
    console.wait(10)
    assert console.text()[1:22] == before


def test_the_key_names_only_the_marks_on_show_in_their_own_colours(tiny):
    advise(tiny, {1: CLUE})
    tiny.press("down")
    (row,) = (at for at, line in enumerate(tiny.text()) if line.strip() == "1  boxed")
    key, cell = tiny.glass.buffer[row][0], tiny.glass.buffer[2][3]
    assert key == cell and cell.underscore and not tiny.shows("ticked")


def test_the_plain_view_has_the_key_too(desk):
    desk.give("*..", "...", "..*")
    desk.reveal(0, 1)
    advise(desk, {1: CLUE, 0: GHOST, 2: SAFE, 3: SHARED})
    assert desk.text[-2:] == ["Key: + ticked   g marked mine   ~ striped   1< boxed", LONG_NOTE]


def test_a_click_on_the_note_asks_for_the_next_hint(tiny):
    def click_note():
        row = next(at for at, line in enumerate(tiny.text()) if tiny.screen.note[:20] in line)
        send(tiny, click(LEFT, row - 2, 4), 100)

    send(tiny, click(LEFT, -1, 4))
    assert "hint" not in tiny.lines
    tiny.press("hint")
    click_note()
    assert tiny.lines.count("hint") == 2


def test_the_odds_take_clicks_but_open_nothing(tiny):
    tiny.press("reset")
    tiny.choose("Odds")
    assert tiny.tiles() == ["o1o", "ooo", "___"] and not tiny.shows("open  F: flag")
    assert tiny.shows("+  safe  :  <15%  o  <30%  O  <50%  #  50%+  *  mine")
    assert send(tiny, click(LEFT, 2, 2)).shows("Here: 33% risk")
    assert tiny.shows("Others: 33%") and tiny.shows("F: back")
    assert send(tiny, click(RIGHT, 0, 0), 100).tiles() == ["_1_", "___", "___"]
    assert not tiny.shows("50%+") and tiny.shows("open  F: flag")
