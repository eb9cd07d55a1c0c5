"""The review of a game, on every rig."""

import itertools

import eyes
import pytest
import rigs
from console import Console
from desk import Desk
from reviews import careless
from small_board import SmallBoard
from stories import play, top_row

from minesweeper.actions import DOWN, FLAG, REVEAL, RIGHT
from minesweeper.logic.reasoner import Reasoner
from minesweeper.scene import TOO_LITTLE_MEMORY

END = "Lost at 13.9 s. Move 7 opened a mine that the numbers showed. Practise: flags"
CHOICES = ["== Review ==", "> Step through | 1/7", "See the odds", "Play on from here"]
SUMMARY = [
    *CHOICES,
    "Practise: flags",
    "Move 7 opened a mine that the",
    "numbers showed.",
    "Proved reveals | 33%",
    "Blunders | 1",
    "Needless guesses | 0",
    "Forced guesses | 1",
    "Clicks / 3BV | 7/2",
]


@pytest.fixture
def results(desk):
    """An opening, a wrong flag lifted, a forced guess, a long think, a flag, and a mine."""
    desk.give(".*...*.*.")
    moves = [(0, "reveal", 0), (3, "flag", 1000), (3, "flag", 500), (2, "reveal", 2000)]
    for col, button, ms in [*moves, (3, "reveal", 9300), (1, "flag", 700), (5, "reveal", 400)]:
        desk.skip(ms)
        getattr(desk, button)(0, col)
    desk.skip(700)
    desk.press("reveal")
    return desk


@pytest.fixture
def lost(results):
    results.choose("Review")
    return results


def run_out_of_heap(monkeypatch, surveys):
    """The heap runs out as the reasoner reads a position, the first time being 0."""
    count, survey = itertools.count(), Reasoner.survey

    def short_of_heap(reasoner):
        if next(count) in surveys:
            raise MemoryError
        return survey(reasoner)

    monkeypatch.setattr(Reasoner, "survey", short_of_heap)


def test_the_summary(lost):
    assert lost.page == SUMMARY


def test_the_page_is_the_same_after_a_look_at_the_board(lost):
    lost.press("reveal", "flag")
    assert lost.page == SUMMARY


@pytest.mark.parametrize("first", range(4))
def test_a_review_that_runs_out_of_heap_shows_no_figure_and_says_why(results, monkeypatch, first):
    run_out_of_heap(monkeypatch, range(first, 99))
    results.choose("Review")
    assert results.page[:4] == CHOICES and " ".join(results.page[4:]) == TOO_LITTLE_MEMORY
    results.choose("Step through")
    results.press(*["right"] * 7)
    assert results.note == "Lost at 13.9 s. " + TOO_LITTLE_MEMORY


def test_the_next_moment_is_still_reached_without_heap(results, monkeypatch):
    run_out_of_heap(monkeypatch, range(99))
    results.choose("Review", "Step through")
    results.press("down")
    assert top_row(results) == "1_1X_____" and results.note.startswith("Too little memory")


@pytest.mark.parametrize("once", range(4))
def test_a_review_that_finds_room_at_its_second_try_is_whole(results, monkeypatch, once):
    run_out_of_heap(monkeypatch, [once])
    results.choose("Review")
    assert results.page == SUMMARY


def test_it_steps_forward_and_back(lost):
    lost.choose("Step through")
    seen = [top_row(lost)]
    for _ in range(8):
        lost.press("right")
        seen.append(top_row(lost).replace("<", ""))
    assert seen[:4] == ["X________", "1__X_____", "1__X_____", "1_X______"]
    assert seen[-2:] == ["1F1.1X_*_"] * 2 and lost.note == END
    lost.press("left", "left")
    assert (top_row(lost), lost.note) == ("1X1.1____", "#6 Flag at 13.5 s.")
    assert lost.status == "Mines 3 :-) Time 13"
    lost.press(*["left"] * 3)
    assert lost.note == "#3 Flag lifted at 1.5 s."
    lost.press(*["left"] * 9)
    assert top_row(lost) == seen[0] and lost.keys.startswith("Right: step   Down: jump")


def test_it_jumps_between_the_moments_that_matter_and_shows_proof_or_odds(lost):
    moments = [
        "#2 Wrong flag. Nothing proves a mine there: the chance of one is 29%.",
        "#4 That was a guess, with 29% risk.",
        "#5 Longest think, 9.3 s. The ticked cell is safe.",
        "#7 Fatal. The marked cell is a mine.",
        END,
    ]
    lost.choose("Step through")
    lost.press("down")
    for words in moments:
        assert lost.note.startswith(words)
        lost.press("down")
    lost.press("up", "up")
    assert lost.note.startswith(moments[2]) and top_row(lost).endswith("1<X_____")


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        (100, "Nothing proves a mine there: the chance of one is 50%."),
        (0, "This position is too big to work out."),
    ],
)
def test_a_flag_on_a_guess_gets_its_odds_within_the_work_limit(desk, monkeypatch, limit, words):
    monkeypatch.setattr("minesweeper.logic.counting.WORK_LIMIT", limit)
    play(desk, "*... ....", [(0, 3)], [(1, 0)])
    desk.reveal(0, 0)
    desk.skip(700)
    open_review(desk)
    desk.choose("Step through")
    desk.press("down")
    assert desk.note == "#2 Wrong flag. " + words


def test_any_move_can_be_explained(lost):
    lost.choose("Step through")
    lost.press("hint")
    assert lost.note == "#1 The first reveal has nothing to go on."
    lost.press(*["right"] * 5, "hint")
    assert lost.note.startswith("#6 The marked cell is a mine.") and "hint" not in lost.lines


def test_it_plays_at_its_own_speed_and_stops(lost):
    lost.press("reveal", "reveal")
    lost.skip(3490)
    assert top_row(lost) == "1_X______"
    lost.skip(10)
    assert top_row(lost) == "1_1X_____"
    lost.skip(9290)
    lost.press("reveal")
    lost.skip(60_000)
    assert lost.note.startswith("#5 Longest think")
    lost.press("reveal")
    lost.skip(10_400)
    assert lost.note == END


def test_play_goes_on_from_any_position_with_no_record_and_has_a_whole_review(lost):
    lost.choose("Step through")
    lost.press(*["right"] * 4, "flag")
    lost.choose("Play on from here")
    assert (top_row(lost), lost.status) == ("1_1X_____", "Mines 3 :-) Time 3")
    lost.skip(700)
    for col in (3, 6, 8):
        lost.reveal(0, col)
    lost.skip(700)
    lost.press("reveal")
    assert lost.page[0] == "== You win! ==" and "A second try sets no best time." in lost.page
    lost.choose("Review")
    assert "> Step through | 1/7" in lost.page


def test_back_leads_to_the_results_and_the_loss_is_counted_once(desk):
    desk.start()
    desk.lose()
    desk.press("reveal")
    desk.select("Review")
    results = desk.page
    desk.press("reveal", "reveal", "down")
    desk.press("flag", "flag")
    assert desk.page == results
    desk.choose("Undo the mine")
    desk.win()
    desk.press("reveal", "flag")
    assert desk.statistics()["Played"] == "1" and desk.lines.count("saved") == 1


def test_input_is_live_and_progress_shows_while_the_summary_is_worked_out(build):
    desk = build(Desk).boot()
    desk.app.context.navigator.go(lambda: review_of(desk, careless(1, 16, 16, 40, slips=0)[0]))
    desk.use_clock(itertools.count(0, 5).__next__)  # So that each pass has a slice of the work.
    pages = []
    with desk.powered():
        for turn in itertools.count():
            if turn == 20:
                desk.circuit.uarts["GP0"].typed += b"s"
            busy = desk.app.step()
            pages += desk.circuit.uarts["GP0"].drain().decode().split("== Review ==")[1:]
            if not busy:
                break
    pages = [" ".join(page.split()) for page in pages]
    assert "> Step through" in pages[0] and "Working 0%" in pages[0]
    assert "> See the odds" in pages[1] and "Working 0%" in pages[1]
    assert any("Working 40%" in page for page in pages)
    assert "Working" not in pages[-1] and "Blunders" in pages[-1]


def review_of(console, run):
    from minesweeper.screens.learn.looking_back import LookingBack

    return LookingBack(console.app.context, run)


def open_review(console):
    console.press("reset" if console.app.context.traits.arcade else "reveal")
    console.choose("Review")


@pytest.mark.parametrize("rig", [Console, rigs.Handheld, rigs.Oled, rigs.Matrix, rigs.Terminal])
def test_every_rig_reviews_a_game_by_its_own_controls(build, rig):
    console = build(rig, INPUT="buttons" if rig is rigs.Oled else None).boot()
    if console.screen.passing:
        console.press("reveal")
    console.choose(console.screen.rows[0][0])
    console.press("reveal")
    opened = bytes(console.screen.cells)
    console.lose()
    open_review(console)
    console.choose("Step through")
    console.press("down")
    assert console.screen.cells == opened and "Fatal. " in console.screen.note
    if rig is rigs.Matrix:
        assert console.lines[-1] == console.screen.note
    else:
        assert console.shows("#2 Fatal")
    if rig is Console:
        console.press("left")
        assert console.tiles() == ["_" * 9] * 9


def test_a_rig_with_no_button_for_a_hint_has_a_row_that_explains(build):
    console = build(rigs.WithNunchuk, INPUT="nunchuk").boot()
    console.start()
    console.lose()
    open_review(console)
    console.choose("Explain this move")
    assert console.shows("#1 The first reveal")


def test_a_finger_steps_on_with_a_tap_and_back_with_a_long_press(build):
    portal = build(rigs.PyPortal).boot()
    with portal.powered():
        portal.app.navigator.go(lambda: review_of(portal, careless(5, slips=0)[0]))
    portal.wait(100)
    portal.choose("Step through")
    assert portal.shows("Tap: step")
    for ms, words in ((60, "2"), (60, "3"), (800, "2")):
        portal.touch(160, 150, ms)
        assert portal.shows("#" + words)
    portal.touch(160, 10)
    assert portal.shows("See the odds")


def test_a_board_lets_a_reviews_code_go_as_play_goes_on(build):
    board = build(SmallBoard)

    def script():
        yield from board.choosing("Beginner")
        yield REVEAL
        yield from board.opening(*board.covered(mine=True)[0])
        yield from (RIGHT, REVEAL)
        yield from board.choosing("Review")
        assert board.shows("Needless guesses") and "review" in board.loaded()
        yield from (REVEAL, DOWN)
        assert board.shows("#2 Fatal") and eyes.face(board.picture()) != "dead"
        yield FLAG
        yield from board.choosing("Play on from here")
        assert board.tiles() == board.true_tiles() and "review" not in board.loaded()

    board.run(script())
    assert board.lines[-1] == "stopped" and "low memory" not in board.lines
