"""The odds over a board, from the pause page."""

import itertools
import random
from pathlib import Path

import adafruit_imageload
import eyes
import pytest
import rigs
from console import Console
from positions import dealt, drawn
from stories import place
from touchscreen import ALONE, Touched

from minesweeper.actions import FLAG, LEFT, REVEAL
from minesweeper.game import Game
from minesweeper.logic import counting
from minesweeper.play.run import HINTED, Run
from minesweeper.screens.menu.code_entry import play_given
from minesweeper.screens.odds import OddsBoard

GROUNDS = {
    "+": (0, 120, 48),
    ":": (200, 232, 248),
    "o": (248, 240, 160),
    "O": (248, 192, 64),
    "#": (248, 160, 208),
    "*": (160, 0, 0),
}
EVERY_BAND = [0, 0.001, 0.2, 0.4, 0.999, 1]


def band(risk):
    if risk in (None, 0, 1):
        return {None: " ", 0: "+", 1: "*"}[risk]
    return ":oO#"[sum(risk >= limit for limit in (0.145, 0.295, 0.495))]


def bands_seen(picture, rows, cols, size, left, top):
    """By the colour in a tile's corner."""

    def at(row, col):
        pixel = picture.getpixel((left + col * size + 2, top + row * size + 2))
        coarse = tuple(level & 0xF8 for level in pixel)
        return next((glyph for glyph in GROUNDS if GROUNDS[glyph] == coarse), " ")

    return [at(row, col) for row in range(rows) for col in range(cols)]


def but_the_cursor(glyphs, cursor):
    return [glyph for at, glyph in enumerate(glyphs) if at != cursor]


def show(console, game, ready_made=None, cursor=0):
    run = Run(game, 0)
    run.cursor = cursor
    console.app.navigator.open(lambda: OddsBoard(console.app.context, run, ready_made))
    console.wait(30)
    return console


def open_odds(console):
    run = console.screen.run
    console.press("reset")
    console.choose(*["Odds"] * (1 if run.unranked else 2))


def test_expert_has_each_cell_in_the_colour_of_its_risk_and_a_key(console):
    console.start("Expert")
    console.flag(*console.covered(mine=False)[0])
    risks = console.screen.game.odds()
    far = round(100 * risks[0])  # No number touches the corner.
    expected = [" " if risk and round(100 * risk) == far else band(risk) for risk in risks]
    open_odds(console)
    seen, cursor = bands_seen(console.picture(), 24, 20, 12, 0, 32), console.screen.cursor
    assert but_the_cursor(seen, cursor) == but_the_cursor(expected, cursor)
    assert len(set(expected)) >= 4 and expected.count(" ") > 400
    assert all(map(console.shows, ("FLAG: back", "safe", "mine", f"Others: {far}%")))


def test_a_turned_board_has_them_turned_and_the_stick_follows(build):
    console = build().boot()
    game = Game(4, 24, 9, 1)
    show(console, game, [1] * 24 + [0.2] * 71 + [0], cursor=71).press("left")
    assert console.shows("Here: safe")
    seen = bands_seen(console.picture(), 23, 4, 12, 96, 32)
    assert seen == list("ooo*") * 23


@pytest.mark.parametrize(
    ("rig", "settings", "size", "corner"),
    [
        (Console, {"TILE_SIZE": 12}, 12, (78, 138)),
        (Console, {"TILE_SIZE": 8, "DARK": 1, "COLOR_BLIND": 1}, 8, (92, 140)),
        (rigs.Oled, {}, 8, (36, 16)),
    ],
)
def test_small_tiles_differ_in_shape_alone(build, rig, settings, size, corner):
    console = build(rig, **settings).boot()
    console.wait(3000)
    picture = show(console, Game(1, 7, 1), [*EVERY_BAND, 0.5], cursor=6).picture().convert("L")
    shapes = set()
    for col in range(6):
        x, y = corner[0] + col * size, corner[1]
        tile = picture.crop((x + 1, y + 1, x + size - 2, y + size))
        shapes.add(tile.point(lambda level: 255 * (level > 140)).tobytes())
    assert len(shapes) == 6


def test_large_tiles_have_figures_that_never_round_to_certainty(console):
    picture = show(console, Game(1, 7, 1), [*EVERY_BAND, 0.37], cursor=0).picture()
    board = picture.crop((0, 32, 240, 320))
    places = [eyes.find_text(board, figure) for figure in ("1", "20", "40", "99", "37")]
    assert [(x - 36) // 24 for x, _ in places] == [1, 2, 3, 4, 6]
    for words in ("safe", "1% risk", "20% risk", "40% risk", "99% risk", "a mine"):
        assert console.shows("Here: " + words)
        console.press("right")


def test_tiles_that_shrink_for_the_strip_are_the_only_ones_read(build, monkeypatch):
    """A small heap has no room for two sheets, and every retry would read both again."""
    console, read, load = build(rigs.Handheld).boot(), [], adafruit_imageload.load
    monkeypatch.setattr(
        adafruit_imageload, "load", lambda path, **how: read.append(path) or load(path, **how)
    )
    show(console, Game(9, 9, 10), [0] * 81, cursor=80)
    assert [Path(path).stem for path in read] == ["tiles_10", "cursor_10"]
    assert bands_seen(console.picture(), 7, 9, 10, 35, 31) == ["+"] * 63


def test_a_step_of_the_cursor_sends_little_more_than_the_figure(console):
    show(console, Game(24, 20, 99), [0.31, 0.2] * 240)
    console.press("right")  # Blinka paints a new picture again at its second refresh.
    before = console.panel.pixels
    console.press("right")
    assert console.shows("31% risk") and console.panel.pixels - before < 800


def test_a_board_that_scrolls_takes_its_odds_along(build):
    console = build(TILE_SIZE=16).boot()
    show(console, Game(30, 15, 9), [1] * 435 + [0] * 15).go(29, 0)
    seen = bands_seen(console.picture(), 18, 15, 16, 0, 32)
    assert seen[:240] == ["*"] * 240 and seen[257:269] == ["+"] * 12


def test_on_one_line_the_figure_and_the_key_take_turns(build):
    console = build(rigs.Oled).boot()
    show(console, Game(4, 16, 16))
    first = console.picture().crop((0, 0, 128, 8))
    console.wait(2100)
    assert console.picture().crop((0, 0, 128, 8)) != first  # The way back has its turn.
    console.wait(2000)
    key = console.picture().crop((0, 0, 128, 8))
    console.wait(2000)
    assert console.screen.note == "25% risk"
    assert key != first == console.picture().crop((0, 0, 128, 8))


def test_they_count_as_a_hint_and_the_game_goes_on_from_their_cursor(desk):
    desk.start()
    desk.press("reset")
    assert "Odds | no best time" in desk.page
    desk.choose("Odds", "Odds")
    desk.skip(3000)
    desk.go(0, 8)
    desk.press("flag", "left")
    assert desk.screen.cursor == 7 and "Time 3" in desk.status and desk.lines[-1] == "hint"
    desk.skip(1000)
    desk.win()
    assert "won" in desk.lines and "new best" not in desk.lines


def test_pulling_the_plug_on_the_odds_does_not_make_them_free(desk):
    desk.start()
    open_odds(desk)
    desk.boot().choose("Continue")
    desk.skip(1000)
    desk.win()
    assert "won" in desk.lines and "new best" not in desk.lines


def test_while_it_works_the_cursor_moves_and_leaving_costs_nothing(console):
    console.start("Expert")
    run, cursor = console.screen.run, console.screen.cursor
    console.press("reset")
    console.choose("Odds")
    console.select("Odds")
    clock = itertools.count(console.circuit.now(), 20)
    console.use_clock(lambda: next(clock))  # So that a pass has time for one step.

    def passes(*actions):
        for action in actions:
            console.app.queue.put(action)
            with console.powered():
                console.app.step()

    passes(REVEAL, LEFT)
    assert console.shows("Working") and console.screen.cursor == cursor - 1
    passes(FLAG)
    assert console.screen.run is run and console.screen.risks is None
    assert not run.unranked and "hint" not in console.lines


@pytest.mark.parametrize("steps", [2, 5, 8, 100])
def test_a_hint_after_a_pause_and_a_look_at_the_odds_is_right(build, steps):
    """With no RESET button, the pause page takes some steps towards a hint, in the odds' arrays."""
    console = build(INPUT="stick, keys", RESET_PIN="none").boot()
    console.start()
    console.circuit.console.typed += b"h"
    console.wait(30)
    assert console.shows("Ask again for a hint")

    console.circuit.console.typed += b"r"
    console.use_clock(lambda: console.circuit.advance(20) or console.circuit.now())
    with console.powered():
        for _ in range(steps):
            console.app.step()
        console.circuit.console.typed += b"ss\rs\r"  # Down to Odds, and yes.
        while not isinstance(console.screen, OddsBoard):
            console.app.step()
    console.use_clock(console.circuit.now)
    console.wait(30)
    assert console.shows("Here: open")

    console.press("flag")
    console.circuit.console.typed += b"h"
    console.wait(30)
    assert place(console) == console.screen.game.hint((4, 4)).cell == (5, 6)
    assert console.screen.note == (
        "Press FLAG on the marked mine."
        " The boxed 1 touches 1 mine, and has only 1 covered cell left."
    )


def test_no_press_opens_a_cell_or_moves_a_flag(desk):
    desk.start()
    game, chance = desk.screen.game, random.Random(4)
    before = bytes(game.cells)
    for leave in ("flag", "reset", "hint"):
        open_odds(desk)
        desk.press(*chance.choices(["up", "down", "left", "right", "reveal", "reveal"], k=60))
        assert "Key: + safe" in desk.text[-2]
        desk.press(leave, "reveal")  # Too soon to be meant.
        assert desk.screen.game is game and game.cells == before and not desk.note


def test_by_touch_a_tap_asks_even_when_flagging_and_the_strip_leads_back(build):
    player = build(Touched, **ALONE).boot()
    player.start()
    game = player.screen.game
    before, risks = bytes(game.cells), game.odds()
    player.touch(75, 16)
    player.touch(120, 16)
    player.wait(700)
    player.choose("Odds")
    player.wait(700)
    player.choose("Odds")
    for risk, words in ((1, "a mine"), (0, "safe"), (None, "open")):
        player.reveal(*divmod(risks.index(risk), 9))
        assert player.shows("Here: " + words)
    assert player.shows("mine")  # The key and the way back share a line.
    player.choose("Tap here: back")
    assert player.tiles() == player.true_tiles() and game.cells == before


def test_past_the_work_limit_it_shows_what_is_proved_and_says_so(console, monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    show(console, drawn("*o*.o*..."), cursor=8)
    assert bands_seen(console.picture(), 1, 7, 24, 12, 132) == list("* *    ")
    said = ""
    for _ in range(4):
        said += "".join(word for word in ("Too hard", "proved", "safe") if console.shows(word))
        console.wait(2010)
    assert console.shows("Here: unknown") and all(w in said for w in ("Too hard", "proved", "safe"))


def test_nothing_is_charged_if_nothing_could_be_shown(desk, monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    play_given(desk.app.context, Game.from_layout(1, 5, [(0, 0)]), 1)
    desk.wait(0)
    open_odds(desk)
    assert "only what is proved" in desk.note and not desk.screen.run.unranked & HINTED


def test_a_lost_game_is_shown_as_it_stood_and_charged_nothing(desk):
    game = drawn("*o..*")
    game.reveal(0, 0)
    show(desk, game, cursor=1)
    assert desk.text[1] == "_ X _ _ _" and desk.note.endswith("Others: 50%")
    assert not desk.screen.run.unranked


@pytest.mark.parametrize("seed", range(4))
def test_the_figure_at_every_cell_is_the_engines(desk, seed):
    game, _ = dealt((5, 8, 9), seed, False)
    show(desk, game)
    for cell, risk in enumerate(game.odds()):
        desk.go(*divmod(cell, 8))
        words = {None: "open", 0: "safe", 1: "a mine"}.get(risk)
        assert desk.note.startswith("Here: " + (words or f"{int(risk * 100 + 0.5)}% risk"))


def test_with_too_little_heap_it_says_so_and_charges_nothing(desk, monkeypatch):
    def no_room(*_):
        raise MemoryError

    monkeypatch.setattr("minesweeper.logic.odds.weighing", no_room)
    desk.start()
    open_odds(desk)
    assert " ".join(row[0] for row in desk.screen.rows) == (
        "Too little memory to work it out. If you copied .py files, use deploy or the zip."
    )
    desk.press("reveal")
    assert desk.screen.state == "playing" and not desk.screen.run.unranked
