"""What hints and verdicts say, and where they point."""

import eyes
import pytest
from stories import play

from minesweeper.game.cells import MINE
from minesweeper.game.hints import Adviser

# A board, the cells to open and to flag, and then the hint's words and cell.
HINTS = [
    ("*** .*.", [(1, 0)], [], "This 3 needs a mine here", (0, 0)),
    (".*. ..*", [(1, 1), (0, 2)], [(1, 0)], "Wrong flag: this 2 is already full", (1, 0)),
    (
        "..* .**",
        [(1, 0), (0, 1)],
        [],
        "The 1 can share only one mine, so the 3 needs one here",
        (0, 2),
    ),
    (
        ".*. ...",
        [(0, 0), (1, 1)],
        [],
        "The 1 must share one mine, filling the other: this is safe",
        (1, 2),
    ),
    (
        "... **.",
        [(0, 0), (0, 2)],
        [(1, 2)],
        "The 2 must share one mine, filling the 1: wrong flag",
        (1, 2),
    ),
    (
        "... *.. .*.",
        [(0, 2)],
        [],
        "With a mine here, these 3 numbers cannot all hold: this is safe",
        (2, 0),
    ),
    (
        "... ..* *.*",
        [(0, 0)],
        [],
        "With no mine here, these 3 numbers cannot all hold: this is a mine",
        (2, 2),
    ),
    ("... .*.", [(1, 0)], [], "By the mine count, this is safe: 1 left", (1, 2)),
    (".** *.*", [(0, 0)], [], "By the mine count, this is a mine: 4 left", (0, 2)),
    ("*.. ...", [(1, 0)], [(1, 2)], "By the mine count, wrong flag: 1 left", (1, 2)),
    (".*. ..*", [(1, 1)], [], "Guess: safest here, 40% risk", (0, 1)),
    (".*..*", [(0, 0), (0, 2)], [(0, 1)], "This 1 already touches one mine", (0, 3)),
    (
        ".*.* **..",
        [(0, 0), (1, 2)],
        [(0, 1), (1, 0), (1, 1)],
        "Guess: safest here, 33% risk",
        (0, 2),
    ),
    (
        ".*..* .*...",
        [(0, 0), (1, 0), (0, 2)],
        [(0, 1), (1, 1)],
        "This 2 already touches two mines",
        (1, 2),
    ),
]


@pytest.mark.parametrize(("board", "opened", "flagged", "words", "cell"), HINTS)
def test_a_hint_says_what_is_so_of_the_cell_that_it_goes_to(
    desk, board, opened, flagged, words, cell
):
    play(desk, board, opened, flagged)
    desk.press("hint")
    assert desk.note == words and desk.text[1 + cell[0]][2 * cell[1]] == "X"
    assert desk.lines[-1] == "hint"
    if not words.startswith("Guess"):
        is_mine = board.split()[cell[0]][cell[1]] == "*"
        assert is_mine == ("is a mine" in words or " needs " in words)
        ticked = not (is_mine or flagged and "rong flag" in words)
        assert (desk.text[-2] == "X is on +") == ticked


def test_a_hints_numbers_are_marked_until_the_next_move_and_outlast_a_pause(desk):
    play(desk, ".*. ...", [(0, 0), (1, 1)])
    desk.press("hint", "left")
    assert desk.text[1:3] == ["1<~ _", "~ X<+"]
    shown = desk.text
    desk.press("reset", "flag")
    assert desk.text == shown
    desk.flag(0, 1)
    assert desk.text[1:] == ["1 X _", "_ 1 _", "X is on F"]


def test_a_hint_before_the_first_reveal_is_free(desk):
    desk.choose("Beginner")
    desk.press("hint")
    assert desk.note == "The first reveal is always safe"
    desk.press("reveal", "hint")
    assert desk.note == "Hints set no best time. Ask again" and desk.lines.count("hint") == 1
    desk.win()
    assert "new best" in desk.lines


def test_a_long_think_says_so(desk, monkeypatch):
    notes = set()

    def slow(adviser):
        for _ in range(9):
            desk.circuit.skip(100)
            notes.add((desk.screen.run.ms, desk.screen.note))
            yield
        yield from think(adviser)

    think = Adviser.think
    monkeypatch.setattr(Adviser, "think", slow)
    play(desk, ".*. ...", [(0, 0), (1, 1)])
    desk.skip(5000)
    desk.press("hint")
    assert {(5400, ""), (5500, "Thinking...")} <= notes and desk.note.endswith("this is safe")


@pytest.mark.parametrize(
    ("board", "opened", "words"),
    [
        ("*... ....", [(0, 3), (0, 0)], "A forced guess, at 50% risk"),
        (".*.*.", [(0, 0), (0, 1)], "This 1 needs a mine here"),
        (
            ".*... ..... ....*",
            [(0, 0), (0, 1)],
            "A guess at 33% risk. The shaded cell was safest, at 9%",
        ),
        (
            ".*... ..... .....",
            [(0, 0), (0, 1)],
            "A guess at 33% risk, while the ticked cell was safe",
        ),
        # The first column is safe by the count, but this had to be guessed whatever came first.
        (".*... .....", [(0, 4), (0, 1)], "A 50/50 that nothing could ever resolve"),
        ("*... ....", [(0, 0)], "A forced guess, at 13% risk"),
    ],
)
def test_a_loss_gets_its_verdict(desk, board, opened, words):
    play(desk, board, opened)
    assert desk.note == words and ("+" in "".join(desk.text)) == ("ticked" in words)
    assert ("~" in "".join(desk.text)) >= ("shaded" in words)


def test_a_position_too_large_to_count_is_called_undecided(desk, monkeypatch):
    monkeypatch.setattr("minesweeper.game.odds.WORK_LIMIT", 0)
    play(desk, "*... ....", [(0, 3)])
    desk.press("hint")
    assert desk.note == "Undecided: too much to count"
    play(desk, "*... .... ...*", [(1, 0), (0, 0)])
    assert desk.note == "Undecided: too much to count" and "X-(" in desk.status


def test_a_loss_by_a_chord_shows_what_it_opened_and_gets_its_verdict(desk):
    play(desk, "*.. ... ..*", [(0, 1)], [(1, 0)])
    desk.reveal(0, 1)
    assert desk.text[1:] == ["@ 1 .", "! 2 1", "_ _ *", "A forced guess, at 20% risk"]


@pytest.mark.parametrize(
    ("capped", "words"),
    [(False, "This 3 needs a mine here"), (True, "Guess: safest here, 17% risk")],
)
def test_a_hint_does_not_ask_for_a_flag_that_cannot_be_had(desk, capped, words):
    desk.app.context.traits.cap_flags = capped
    play(desk, "***.. .*...", [(1, 0)], [(0, 3), (0, 4), (1, 3), (1, 4)])
    desk.press("hint")
    assert desk.note == words


def test_the_player_is_warned_before_the_first_hint_and_then_sets_no_record(console):
    console.start()
    console.hold("reset", 700)
    assert console.shows("no best time") and not console.screen.run.unranked
    console.hold("reset", 700)
    assert console.shows("This 1 needs a mine here")
    assert console.screen.cells[console.screen.cursor] & MINE
    (clue,) = console.screen.marks
    x, y = 12 + clue % 9 * 24, 68 + clue // 9 * 24
    assert eyes.clue_at(console.picture(), 24, x, y) == 1
    console.press("flag")
    assert eyes.counters(console.picture())[0] == "009" and console.tiles() == console.true_tiles()
    console.win()
    assert "new best" not in console.lines and console.stats().won == 1


def test_the_pause_page_gives_a_hint(console):
    console.start()
    console.press("reset")
    assert console.shows("no best time")
    console.choose("Hint")
    assert console.shows("This 1")
