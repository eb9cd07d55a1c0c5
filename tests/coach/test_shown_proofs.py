"""Proofs on the board, asking why, and asking twice."""

import json

import eyes
import pytest
import rigs
from stories import board, given, play

from minesweeper.host.games.stream import Watched
from minesweeper.views.spectator import SpectatorView


@pytest.mark.parametrize(
    ("drawing", "opened", "words"),
    [
        ("*.*.. .....", [(1, 0), (1, 1), (1, 2)], "1-2-1: the mines face the 1s, so this is safe"),
        (
            ".**... .....*",
            [(1, 0), (1, 1), (1, 2), (1, 3)],
            "1-2-2-1: the mines face the 2s, so this is safe",
        ),
        (
            "*..* ...*",
            [(1, 0), (1, 1)],
            "1-1: the 1 must share one mine, filling the other: this is safe",
        ),
        (
            "*.* ... .*. ...",
            [(1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2)],
            "This 1 needs a mine here",
        ),
    ],
)
def test_a_pattern_is_named_and_explained(desk, drawing, opened, words):
    play(desk, drawing, opened)
    desk.press("hint")
    assert desk.note == words
    if "needs a mine" in words:
        desk.press("hint")
        assert desk.note == "As 1-2-1: the mines face the 1s, so this is safe"
        assert board(desk) == ["~X~", "2<3<2<", "1g1", "111"]


def test_a_ghost_is_asked_why_and_a_repeated_press_on_it_loses_nothing(desk):
    play(desk, ".*..*.", [(0, 0), (0, 2)])
    desk.press("hint")
    assert (desk.note, board(desk)) == ("This 1 needs a mine here", ["1<X1___"])
    desk.press("hint")
    assert (desk.note, board(desk)) == ("This 1 already touches one mine", ["1g1<X__"])
    desk.reveal(0, 1)
    assert (desk.note, desk.text[-2]) == ("This 1 needs a mine here", "X is on g")
    desk.press("reveal")
    assert desk.text[-2] == "X is on +"
    desk.press("reveal")
    assert board(desk) == ["1_1X__"] and desk.lines.count("hint") == 4


def test_a_players_own_flag_is_marked_if_a_proof_leans_on_it(desk):
    play(desk, ".*..*.", [(0, 0), (0, 2)], [(0, 1), (0, 3)])
    desk.press("hint")
    assert (desk.note, board(desk)) == ("Wrong flag: this 1 is already full", ["1G1<X__"])


@pytest.mark.parametrize("no_guess", [0, 1])
def test_no_answer_repeats_the_last_and_the_second_is_safe_if_any_cell_is(desk, no_guess):
    desk.configure(NO_GUESS=no_guess, SEED=11)
    desk.boot().start("Intermediate")
    desk.press("hint")
    for _ in range(40):
        safe, answers = desk.screen.game.hint(safe_only=True), []
        for _ in range(4):
            desk.press("hint")
            answers.append((desk.note, desk.screen.cursor, desk.text[-2]))
        assert all(one != other for one, other in zip(answers, answers[1:]))
        assert (answers[1][2] == "X is on +") == (safe.kind == "safe")
        desk.reveal(*desk.covered(mine=False)[0])
        if desk.screen.game.over:
            break


def test_a_player_who_will_not_flag_is_sent_to_one_mine_at_most(desk):
    desk.start()
    desk.press("hint")
    mines = 0
    while desk.screen.state == "playing":
        desk.press("hint")
        mines += desk.text[-2] != "X is on +"
        desk.press(*["reveal"] * (desk.text[-2] == "X is on +"))
    assert "won" in desk.lines and mines == 1 and desk.screen.run.clicks > 5


class TestOnGlass:
    def test_every_part_of_a_proof_is_drawn_and_its_cell_looks_covered(self, console):
        given(console, 4, 3, ((0, 0), (0, 2), (2, 1)))
        for cell in ((1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2)):
            console.reveal(*cell)
        console.hold("reset", 700)
        console.hold("reset", 700)
        picture = console.picture()
        assert console.tiles() == ["~+~", "???", "1g1", "111"] and console.shows("As 1-2-1:")
        assert [eyes.clue_at(picture, 24, x, 152) for x in (84, 108, 132)] == [2, 3, 2]
        assert eyes.GLYPHS[eyes.sprite_at(picture, "tiles_24", 24, 108, 128)] == "+"

    def test_a_proof_by_the_count_leaves_the_counter_in_view(self, console):
        given(console, 2, 3, ((1, 1),))
        console.reveal(1, 0)
        console.hold("reset", 700)
        assert console.shows("By the mine count") and eyes.counters(console.picture())[0] == "001"

    def test_it_does_so_under_a_slim_hud_too(self, build):
        console = build(rigs.Handheld).boot()
        given(console, 2, 3, ((1, 1),))
        console.reveal(1, 0)
        console.press("reset")
        console.choose("Hint")
        assert console.shows("By the mine count")
        assert [eyes.sprite_at(console.picture(), "digits_8", 6, x, 0) for x in (0, 6, 12)] == [
            0,
            0,
            1,
        ]

    def test_a_long_note_leaves_a_small_display_between_readings(self, build):
        console = build(rigs.Oled).boot()
        given(console, 2, 3, ((1, 1),))
        console.reveal(1, 0)
        console.hold("flag", 700)
        console.choose("Hint")
        seen = []
        for _ in range(4):
            seen.append([console.shows(words) for words in ("By the mine", "1 left")])
            console.wait(1510)
        assert seen[0] == [True, False] and [False, True] in seen and [False, False] in seen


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
