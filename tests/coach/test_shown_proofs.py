"""Proofs on the board, asking why, and asking twice."""

import json

import eyes
import pytest
import rigs
from stories import board, given, place, play

from minesweeper.actions import REVEAL
from minesweeper.host.games.stream import Watched
from minesweeper.logic.hints import Adviser
from minesweeper.views.spectator import SpectatorView

ONE_TWO_ONE = "*.*.. .....", [(1, 0), (1, 1), (1, 2)]
A_MINE_IN_STEPS = "..*. .**.", [(1, 0), (0, 1)]
ONE_LEFT = "The boxed 1 touches 1 mine, and has only 1 covered cell left."


def under_cursor(desk):
    return desk.text[1 + desk.screen.rows].removeprefix("X is on ")


def page(desk):
    """The board, with the cursor's cell as it is, and the note."""
    return " ".join(board(desk)).replace("X", under_cursor(desk)), desk.said


def pages(desk):
    desk.press("hint")
    shown = [page(desk)]
    while desk.keys.endswith(("why", "more")):
        desk.press("hint")
        shown.append(page(desk))
    return shown


def test_a_1_2_1_is_told_a_number_at_a_time_for_one_hint_and_one_think(desk, monkeypatch):
    thinks, think = [], Adviser.think
    monkeypatch.setattr(Adviser, "think", lambda adviser: thinks.append(1) or think(adviser))
    play(desk, *ONE_TWO_ONE)
    boards, notes = zip(*pages(desk))
    assert boards == ("_+___ 1<2<1<__", "~~___ 1<21__", "~~g__ 12<1__", "_+g__ 121<__")
    assert notes == (
        "Press Space on the tick: it is safe. The boxed 1, 2 and 1 prove it. [1/4   press H: why]",
        "The boxed 1 touches only 1 mine, so the striped cells hold at most 1."
        " [2/4   press H: more]",
        "The boxed 2 touches 2 mines (at most 1 in the stripes), so its last cell is a mine."
        " [3/4   press H: more]",
        "The boxed 1 touches only 1 mine (already marked), so the tick is safe."
        " Press Space on it. [4/4]",
    )
    assert desk.lines.count("hint") == len(thinks) == 1
    desk.press("hint")
    assert desk.lines.count("hint") == 2 and place(desk) != (0, 1)


def test_two_numbers_with_one_digit_are_told_apart(desk):
    play(desk, ".*. ...", [(0, 0), (1, 1)])
    _, first, second = pages(desk)
    assert first[0] == "1<~_ ~1+" and first[1].startswith("The boxed 1 ")
    assert second[0] == "1~_ ~1<+" and second[1].startswith("This other 1 ")


@pytest.mark.parametrize("asked", [1, 2, 3, 4])
def test_the_player_can_act_from_any_page(desk, asked):
    play(desk, *ONE_TWO_ONE)
    desk.press(*["hint"] * asked, "reveal")
    assert (board(desk), desk.text[-1]) == (["_X___", "121__"], "X is on 2")


def test_a_page_brings_the_cursor_back_and_its_place_outlasts_a_pause(desk):
    play(desk, *ONE_TWO_ONE)
    desk.press("hint", "down", "hint")
    second = page(desk)
    desk.press("reset", "flag")
    assert page(desk) == second and place(desk) == (0, 1)
    for place_shown in ("3/4", "4/4"):
        desk.press("reset")
        desk.choose("Next step")
        assert place_shown in desk.keys and desk.lines.count("hint") == 1
    desk.press("reset")
    desk.choose("Hint")
    assert desk.lines.count("hint") == 2


def test_a_losss_verdict_turns_its_own_pages_and_ends_on_the_last(desk):
    play(desk, A_MINE_IN_STEPS[0], A_MINE_IN_STEPS[1] + [(0, 2)])
    first = "That cell was a sure mine. The boxed 3 and 1 prove it."
    desk.skip(6900)
    assert (desk.note, desk.keys[:3]) == (first, "1/3") and board(desk)[0] == "_3<@_"
    desk.skip(200)
    assert desk.keys.startswith("2/3")
    desk.press("hint")
    desk.skip(20_000)
    assert desk.note.endswith("so its last 2 cells are mines.") and desk.keys.startswith("3/3")


class TestAMarkedMine:
    @pytest.mark.parametrize("asked", [1, 2, 3])
    def test_reveal_on_any_page_says_what_to_press_instead(self, desk, asked):
        play(desk, *A_MINE_IN_STEPS)
        desk.press(*["hint"] * asked)
        for _ in range(3):
            desk.press("reveal")
            assert desk.note.startswith("That is a mine! Press F on it to flag it. The boxed 3")
        desk.press("flag")
        assert desk.text[-1] == "X is on F" and "lost" not in desk.lines

    @pytest.mark.parametrize("first", ["reveal", "hint"])
    def test_it_stays_shut_while_the_coach_thinks(self, desk, monkeypatch, first):
        def slow(adviser):
            if not pressed:
                pressed.append(desk.app.navigator.queue.put(REVEAL))
                desk.circuit.skip(100)
                yield
            return (yield from think(adviser))

        play(desk, ".*..*.", [(0, 0), (0, 2)])
        desk.press("hint")
        pressed, think = [], Adviser.think
        monkeypatch.setattr(Adviser, "think", slow)
        desk.press(first)
        assert pressed and desk.note == "That is a mine! Press F on it to flag it. " + ONE_LEFT

    def test_a_chord_by_a_wrong_flag_does_not_open_it(self, desk):
        play(desk, ".*..*.", [(0, 0), (0, 2)])
        desk.press("hint")
        desk.flag(0, 3)
        desk.reveal(0, 2)
        assert page(desk) == ("1<g1F__", "That is a mine! Press F on it to flag it. " + ONE_LEFT)

    def test_it_outlasts_other_moves_and_a_pause_until_it_is_flagged(self, desk):
        play(desk, ".*..*.", [(0, 0), (0, 2)])
        desk.press("hint")
        desk.flag(0, 4)
        desk.reveal(0, 3)
        desk.press("reset", "flag")
        assert (board(desk), desk.screen.note) == (["1g1XF_"], "")
        desk.reveal(0, 1)
        assert desk.note.startswith("That is a mine!")
        desk.press("flag", "flag")
        assert desk.text[-1] == "X is on _"

    def test_its_mark_goes_with_a_win(self, desk):
        play(desk, ".*..", [(0, 0)])
        desk.press("hint")
        desk.reveal(0, 3)
        assert "won" in desk.lines and "g" not in board(desk)[0].lower()

    def test_one_press_flags_it_over_a_question_mark(self, desk):
        desk.configure(QUESTION_MARKS=1)
        play(desk.boot(), ".*..*.", [(0, 0)], [(0, 1), (0, 1)])
        assert desk.text[-1] == "X is on ?"
        desk.press("hint", "flag")
        assert desk.text[-1] == "X is on F"


def test_a_mine_that_a_proof_leans_on_can_be_asked_why(desk):
    play(desk, ".*..*.", [(0, 0), (0, 2)])
    assert pages(desk) == [("1<g1___", "Press F on the marked mine to flag it. " + ONE_LEFT)]
    first, second = pages(desk)
    assert first[0] == "1g1<+__" and "touches only 1 mine (already marked)" in first[1]
    assert first[1].endswith("[1/2   press H: more]")
    assert second[1] == (
        "Other numbers prove each marked mine."
        " Press Space on a mine to see how: it will not go off. [2/2]"
    )
    desk.reveal(0, 1)
    assert page(desk) == ("1<g1___", "That is a mine! Press F on it to flag it. " + ONE_LEFT)


def test_a_players_own_flag_is_marked_if_a_proof_leans_on_it_and_can_be_asked_why(desk):
    play(desk, ".*..*.", [(0, 0), (0, 2)], [(0, 1), (0, 3)])
    desk.press("hint", "reveal")
    assert page(desk)[0] == "1G1<+__" and desk.note.startswith("Press F on the tick to unflag it")
    desk.press("left", "left", "hint")
    assert page(desk) == ("1<G1F__", "That flag is right. " + ONE_LEFT)


def test_asking_again_says_when_there_is_no_more(desk):
    play(desk, ".*..*.", [(0, 0), (0, 2)], [(0, 1)])
    desk.press("hint", "hint")
    assert desk.note == "Press Space on the tick: it is safe. No other cell is proved safe yet."


@pytest.mark.parametrize("no_guess", [0, 1])
def test_no_answer_repeats_the_last_and_the_second_is_safe_if_any_cell_is(desk, no_guess):
    desk.configure(NO_GUESS=no_guess, SEED=11)
    desk.boot().start("Intermediate")
    desk.press("hint")
    for _ in range(40):
        safe, answers = desk.screen.game.hint(safe_only=True), []
        for _ in range(4):
            note = pages(desk)[0][1]
            answers.append((note, desk.screen.cursor, under_cursor(desk)))
        assert all(one != other for one, other in zip(answers, answers[1:]))
        assert (answers[1][2] == "+") == (safe.kind == "safe")
        desk.reveal(*desk.covered(mine=False)[0])
        if desk.screen.game.over:
            break


def test_a_player_who_will_not_flag_is_sent_to_one_mine_at_most(desk):
    desk.start()
    desk.press("hint")
    mines = 0
    for _ in range(99):
        desk.press("hint")
        mines += "Press F" in desk.note
        desk.press(*["reveal"] * (under_cursor(desk) == "+"))
        if desk.screen.state != "playing":
            break
    assert "won" in desk.lines and mines == 1 and desk.screen.run.clicks > 5


class TestOnGlass:
    def test_every_part_of_a_proof_is_drawn_and_its_cell_looks_covered(self, console):
        given(console, 4, 3, ((0, 0), (0, 2), (2, 1)))
        for cell in ((1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2)):
            console.reveal(*cell)
        console.hold("reset", 700)
        console.hold("reset", 700)
        picture = console.picture()
        assert console.tiles() == ["_+_", "???", "1_1", "111"]
        assert [eyes.clue_at(picture, 24, x, 120) for x in (84, 108, 132)] == [2, 3, 2]
        assert eyes.GLYPHS[eyes.sprite_at(picture, "tiles_24", 24, 108, 96)] == "+"
        console.hold("reset", 700)
        console.hold("reset", 700)
        assert console.tiles() == ["~~g", "2?2", "1g1", "111"]

    def test_a_proof_by_the_count_leaves_the_counter_in_view(self, console):
        given(console, 2, 3, ((1, 1),))
        console.reveal(1, 0)
        console.hold("reset", 700)
        assert console.shows("Press REVEAL") and eyes.counters(console.picture())[0] == "001"

    def test_it_does_so_under_a_slim_hud_too(self, build):
        console = build(rigs.Handheld).boot()
        given(console, 2, 3, ((1, 1),))
        console.reveal(1, 0)
        console.press("reset")
        console.choose("Hint")
        assert console.shows("Press A")
        assert [eyes.sprite_at(console.picture(), "digits_8", 6, x, 0) for x in (0, 6, 12)] == [
            0,
            0,
            1,
        ]


def test_a_proof_reaches_a_watcher_in_fields_that_an_older_one_skips(desk):
    class Port:
        connected, in_waiting, lines = True, 0, []

        def write(self, data):
            self.lines.append(json.loads(data))
            return len(data)

    desk.app.views.append(SpectatorView(Port()))
    play(desk, ".*..*.", [(0, 0), (0, 2)])
    desk.press("hint", "hint")
    watched = Watched()
    assert all(map(watched.apply, Port.lines)) and watched.screen.marks == desk.screen.marks
    assert len(watched.screen.marks) == 3
    assert {mark for line in Port.lines for _, mark in line.get("marks", ())} == {1, 2}
