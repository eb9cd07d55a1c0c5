"""What hints and verdicts say, and where they point."""

import eyes
import pytest
import rigs
from positions import drawn
from stories import play
from touchscreen import ALONE, Touched

from minesweeper.actions import HINT
from minesweeper.game.cells import MINE
from minesweeper.logic.hints import Adviser
from minesweeper.screens.menu.code_entry import play_given

OPEN = "Press Space on the tick: it is safe. "
FLAG = "Press F on the marked mine to flag it. "
UNFLAG = "Press F on the tick to unflag it: your flag was wrong. "
GUESS = "Press Space on the striped cell. No cell is surely safe. This one has the least risk"
GUESS += " of a mine: "
THREE_LEFT = FLAG + "The boxed 3 touches 3 mines, and has only 3 covered cells left."
FORCED = "That was a guess, with {}% risk. You had to guess, and no cell was safer."
UNDECIDED = "This position is too big to work out."
NO_BETTER = "Nothing is proved safe, and no better guess is known."
WHY = " [1/{}   press H: why]".format

# A board, the cells to open and to flag, and then the hint's words and cell.
HINTS = [
    ("*** .*.", [(1, 0)], [], THREE_LEFT, (0, 0)),
    (
        "*** .*.",
        [(1, 0)],
        [(0, 1), (1, 1)],
        FLAG + "The boxed 3 touches 3 mines (2 flagged), and has only 1 covered cell left.",
        (0, 0),
    ),
    (".*. ..*", [(1, 1), (0, 2)], [(1, 0)], UNFLAG + "The boxed 2 proves it." + WHY(3), (1, 0)),
    ("..* .**", [(1, 0), (0, 1)], [], FLAG + "The boxed 3 and 1 prove it." + WHY(3), (0, 2)),
    (".*. ...", [(0, 0), (1, 1)], [], OPEN + "The boxed 1 and 1 prove it." + WHY(3), (1, 2)),
    ("... *.. .*.", [(0, 2)], [], OPEN + "The boxed 1, 2 and 1 prove it." + WHY(4), (2, 0)),
    ("... ..* *.*", [(0, 0)], [], FLAG + "The boxed 1, 1 and 3 prove it." + WHY(4), (2, 2)),
    ("... .*.", [(1, 0)], [], OPEN + "The count of mines proves it." + WHY(3), (1, 2)),
    (".** *.*", [(0, 0)], [], FLAG + "The count of mines proves it." + WHY(3), (0, 2)),
    ("*.. ...", [(1, 0)], [(1, 2)], UNFLAG + "The count of mines proves it." + WHY(3), (1, 2)),
    (".*. ..*", [(1, 1)], [], GUESS + "40%.", (0, 1)),
    (".*.* **..", [(0, 0), (1, 2)], [(0, 1), (1, 0), (1, 1)], GUESS + "33%.", (0, 2)),
    (
        ".*..*",
        [(0, 0), (0, 2)],
        [(0, 1)],
        OPEN + "The boxed 1 touches only 1 mine (already flagged).",
        (0, 3),
    ),
]


@pytest.mark.parametrize(("board", "opened", "flagged", "words", "cell"), HINTS)
def test_a_hint_says_what_to_press_on_the_cell_that_it_marks(
    desk, board, opened, flagged, words, cell
):
    play(desk, board, opened, flagged)
    desk.press("hint")
    assert desk.said == words and desk.text[1 + cell[0]][2 * cell[1]] == "X"
    assert desk.lines[-1] == "hint"
    mark = "g" if "marked mine" in words else "+" if "tick" in words else "~"
    assert "X is on " + mark in desk.text
    if mark != "~":
        assert (board.split()[cell[0]][cell[1]] == "*") == (mark == "g")


@pytest.mark.parametrize(
    ("settings", "to_open", "to_flag", "to_page"),
    [
        ({}, "Press REVEAL on the tick", "Press FLAG on the marked mine. ", "hold RESET"),
        ({"RESET_PIN": "none"}, "Press REVEAL on", "Press FLAG on", "pause with Long FLAG"),
        (
            {"INPUT": "nunchuk"},
            "Press Z on",
            "Press C on the marked mine to flag it.",
            "pause with Long C",
        ),
        (ALONE, "Tap the tick", "Hold the marked mine to flag it.", "tap this note"),
    ],
)
def test_a_hint_has_the_rigs_own_words(build, no_pixels, settings, to_open, to_flag, to_page):
    console = build(rigs.WithNunchuk if "nunchuk" in settings.values() else Touched, **settings)
    console.boot()
    for drawing, words in ((("o*.", ".o."), to_open), ((".o*", "o**"), to_flag)):
        play_given(console.app.context, drawn(*drawing), None)
        console.app.navigator.queue.put(HINT)
        console.wait(30)
        assert console.screen.note.startswith(words)
        assert console.screen.keys == f"1/3   {to_page}: why"


def test_a_hints_numbers_are_marked_until_the_next_move_and_outlast_a_pause(desk):
    play(desk, ".*. ...", [(0, 0), (1, 1)])
    desk.press("hint", "hint", "left")
    assert desk.text[1:3] == ["1<~ _", "~ X +"]
    shown = desk.text
    desk.press("reset", "flag")
    assert desk.text == shown
    desk.flag(0, 1)
    assert desk.text[1:] == ["1 X _", "_ 1 _", "X is on F"]


def test_a_hint_before_the_first_reveal_is_free(desk):
    desk.choose("Beginner")
    desk.press("hint")
    assert desk.note == OPEN + "The first cell that you open is never a mine."
    desk.press("reveal", "hint")
    assert desk.note == "Ask again for a hint. A win with hints adds to no best time or streak."
    assert desk.lines.count("hint") == 1
    desk.win()
    assert "new best" in desk.lines


def test_a_long_think_says_so(desk, monkeypatch):
    notes = set()

    def slow(adviser):
        for _ in range(9):
            desk.circuit.skip(100)
            notes.add((desk.screen.run.ms, desk.screen.note))
            yield
        return (yield from think(adviser))

    think = Adviser.think
    monkeypatch.setattr(Adviser, "think", slow)
    play(desk, ".*. ...", [(0, 0), (1, 1)])
    desk.skip(5000)
    desk.press("hint")
    assert {(5300, ""), (5400, "Thinking...")} <= notes and desk.note.startswith(OPEN)


@pytest.mark.parametrize(
    ("board", "opened", "words"),
    [
        ("*... ....", [(0, 3), (0, 0)], FORCED.format(50)),
        (
            ".*.*.",
            [(0, 0), (0, 1)],
            "That cell was a sure mine."
            " The boxed 1 touches 1 mine, and had only 1 covered cell left.",
        ),
        (
            ".*... ..... ....*",
            [(0, 0), (0, 1)],
            "That was a guess, with 33% risk. The striped cell was the safest, at 9%.",
        ),
        (
            ".*... ..... .....",
            [(0, 0), (0, 1)],
            "That was a guess, with 33% risk. The ticked cell was safe.",
        ),
        # The first column is safe by the count, but this had to be guessed whatever came first.
        (
            ".*... .....",
            [(0, 4), (0, 1)],
            "That was a 50/50 guess: no number could ever have settled it.",
        ),
        ("*... ....", [(0, 0)], FORCED.format(13)),
    ],
)
def test_a_loss_gets_its_verdict(desk, board, opened, words):
    play(desk, board, opened)
    assert desk.note == words and ("+" in "".join(desk.text)) == ("ticked" in words)
    assert ("~" in "".join(desk.text)) >= ("striped" in words)


def test_a_position_too_large_to_count_is_called_undecided(desk, monkeypatch):
    monkeypatch.setattr("minesweeper.logic.counting.WORK_LIMIT", 0)
    play(desk, "*... ....", [(0, 3)])
    desk.press("hint")
    assert desk.note == "Press Space on the striped cell, as a guess. " + UNDECIDED
    play(desk, "*... .... ...*", [(1, 0), (0, 0)])
    assert desk.note == UNDECIDED and "X-(" in desk.status


def test_a_guess_on_a_flag_says_to_unflag_it_first(desk):
    play(desk, "*... ....", [(0, 3)], [(0, 0), (1, 0)])
    desk.press("hint")
    assert desk.note == (
        "Press F on the striped cell to unflag it."
        " No cell is surely safe. This one has the least risk of a mine: 50%."
    )
    desk.press("flag", "hint")
    assert desk.note == GUESS + "50%."
    desk.press("hint")
    assert desk.note == "Press Space on the striped cell. " + NO_BETTER


def test_a_guess_on_a_flag_names_no_risk_past_the_work_limit(desk, monkeypatch):
    monkeypatch.setattr("minesweeper.logic.counting.WORK_LIMIT", 0)
    play(desk, "*... ....", [(0, 3)], [(0, 0), (1, 0)])
    desk.press("hint")
    assert desk.note == "Press F on the striped cell to unflag it, as a guess. " + UNDECIDED
    desk.press("hint")
    assert desk.note == "Press F on the striped cell to unflag it. " + NO_BETTER


def test_a_loss_by_a_chord_shows_what_it_opened_and_gets_its_verdict(desk):
    play(desk, "*.. ... ..*", [(0, 1)], [(1, 0)])
    desk.reveal(0, 1)
    assert desk.text[1:] == ["@ 1 .", "! 2 1", "_ _ *", FORCED.format(20)]


@pytest.mark.parametrize(
    ("capped", "words"),
    [(False, THREE_LEFT), (True, GUESS + "17%.")],
)
def test_a_hint_does_not_ask_for_a_flag_that_cannot_be_had(desk, capped, words):
    desk.app.context.traits.cap_flags = capped
    play(desk, "***.. .*...", [(1, 0)], [(0, 3), (0, 4), (1, 3), (1, 4)])
    desk.press("hint")
    assert desk.said == words


def test_the_player_is_warned_before_the_first_hint_and_then_sets_no_record(console):
    console.start()
    console.hold("reset", 700)
    assert console.shows("Ask again for a hint") and not console.screen.run.unranked
    console.hold("reset", 700)
    assert console.shows("Press FLAG on the marked mine")
    assert console.screen.cells[console.screen.cursor] & MINE
    (clue,) = set(console.screen.marks) - {console.screen.cursor}
    x, y = 12 + clue % 9 * 24, 36 + clue // 9 * 24
    assert eyes.clue_at(console.picture(), 24, x, y) == 1
    console.press("flag")
    assert eyes.counters(console.picture())[0] == "009" and console.tiles() == console.true_tiles()
    console.win()
    assert "won" in console.lines and "new best" not in console.lines


def test_the_pause_page_gives_a_hint(console):
    console.start()
    console.press("reset")
    console.choose("Hint", "Hint")
    assert console.shows("Press FLAG on the marked mine")
