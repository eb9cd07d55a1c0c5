"""A review ends with one thing to practise, and its ways lead back to where they began."""

import eyes
import pytest
import rigs
from reviews import careless, weighed
from stories import board

from minesweeper import review as findings
from minesweeper.game.cells import MINE
from minesweeper.host.games import kept_games
from minesweeper.lessons import game_of
from minesweeper.lessons.course import LESSONS
from minesweeper.play.run import HINTED, Run
from minesweeper.review.summary import ending, figures, practice
from minesweeper.screens.learn.looking_back import LookingBack


def reviewed(drawing, *moves):
    """Each move is a cell to open, or one to flag as a negative number."""
    run = Run(game_of(drawing), 3)
    return weighed(kept_games.played(run, [(abs(cell), cell < 0, 0) for cell in moves]))


def from_the_start(desk, drawing, *cells):
    desk.give(*drawing.split())
    for cell in cells:
        desk.reveal(*cell)
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Review")


@pytest.mark.parametrize(
    ("drawing", "moves", "words", "title"),
    [
        (
            "o*..*",
            [1],
            "Move 1 opened a mine that the numbers showed. Practise: flags",
            "Flagging mines",
        ),
        (
            "o*o..*.",
            [4],
            "Move 1 was a guess, but a cell was safe. Practise: numbers",
            "Reading numbers",
        ),
        ("o*o..*.", [-3], "Move 1 put a flag on a safe cell. Practise: flags", "Flagging mines"),
        ("o*o..*.", [-3, 2], "Practise: flags", "Flagging mines"),
        ("*...... .*..*.. oooooo. oooooo*", [2], "Practise: 1-1", "1-1"),
        ("*...... .*.*..* *ooooo. .ooooo*", [8], "Practise: 1-2", "1-2"),
        # One number proves this mine, but only once a pair has proved its neighbour safe.
        ("*...... .*.*..* *ooooo. .ooooo*", [10], "Practise: known mines", "Known mines"),
        ("..*.... .*..*.* *oooooo .oooooo", [11], "Practise: 1-2-1", "1-2-1"),
        ("*....*. .**..*. oooooo. oooooo*", [9], "Practise: 1-2-2-1", "1-2-2-1"),
        ("....... ...*.*. *.ooo*. .*ooo*.", [0], "Practise: known mines", "Known mines"),
        (".o*.....*.", [0], "was not the safest guess. Practise: best guess", "The best guess"),
        ("*o...", [0], "Practise: mine count", "The mine count"),
    ],
)
def test_the_lesson_is_that_of_the_proof_that_was_missed(drawing, moves, words, title):
    review = reviewed(drawing, *moves)
    assert ending(review).endswith(words)
    assert LESSONS[practice(review)[2]].title.endswith(title)


def test_a_blunder_is_no_guess_and_comes_before_lesser_mistakes():
    review = reviewed("o*o..*.", -3, -4, 6, 1)
    counts = dict(figures(review))
    assert (counts["Blunders"], counts["Needless guesses"]) == ("1", "1")
    assert ending(review).startswith("Move 4 opened a mine")


@pytest.mark.parametrize("seed", range(30))
def test_it_names_a_move_that_went_wrong_and_praises_only_if_none_did(seed):
    review = weighed(careless(seed, 5, 5, 3, slips=0.1)[0])
    text, task, lesson = practice(review)
    wrong = set(review.findings) & {findings.WRONG_FLAG, findings.NEEDLESS, findings.BLUNDER}
    if task:
        assert review.findings[int(text.split()[1]) - 1] >= max(wrong, default=findings.FORCED)
    else:
        assert text.startswith("No mistakes") and lesson is None and not wrong


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([(0, 0), (0, 2), (0, 3)], "No mistakes! You guessed only when you had to."),
        ([(0, 0)], "No mistakes, but no move to judge either."),
    ],
)
def test_praise_is_honest(desk, moves, words):
    desk.give(".*..*")
    for cell in moves:
        desk.reveal(*cell)
    assert ending(weighed(desk.screen.run)) == words


def test_a_game_of_proved_moves_is_praised_and_one_of_hints_less_so(desk):
    desk.start()
    while hint := desk.screen.game.hint(safe_only=True):
        desk.reveal(*hint.cell)
    run = desk.screen.run
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Review")
    assert "No mistakes! Every cell that you opened was proved safe." in " ".join(desk.page)
    assert not any(words in " ".join(desk.page) for words in ("ractise", "Survival"))
    run.unranked |= HINTED
    assert ending(weighed(run)) == "No mistakes! Now try one without hints."


@pytest.fixture
def blundered(desk):
    desk.start()
    desk.lose()
    desk.press("reveal")
    desk.choose("Review")
    return desk


def test_the_page_leads_into_the_lesson(blundered):
    blundered.choose("Practise: flags")
    assert blundered.screen.name == "Flagging mines"


def test_the_end_of_the_board_leads_into_the_lesson(blundered):
    blundered.choose("Step through")
    blundered.press("right", "right")
    assert blundered.note.endswith("Practise: flags")
    assert blundered.keys == "Space: lesson   F: more"
    blundered.press("reveal")
    assert blundered.screen.name == "Flagging mines"


def test_the_odds_of_a_step_lead_back_to_that_step(blundered):
    blundered.choose("Step through")
    blundered.press("right")
    step = blundered.text
    blundered.press("flag")
    blundered.choose("See the odds")
    assert "Here: a mine" in blundered.note and "hint" not in blundered.lines
    blundered.press("left", "flag")
    assert blundered.text == step
    blundered.press("flag")
    assert "> See the odds" in blundered.page


def test_a_hint_turns_the_pages_of_a_proof(desk):
    from_the_start(desk, "*.*.* ..... .....", (2, 2), (0, 2))
    desk.choose("Step through")
    desk.press("down")
    first = desk.note
    desk.press("hint")
    assert first.startswith("#2 ") and desk.note != first and desk.keys.startswith("2/")


@pytest.mark.parametrize(("speed", "ms"), [(0.25, 8000), (8, 250)])
def test_it_plays_back_at_any_speed(desk, speed, ms):
    desk.start()
    desk.skip(2000)
    desk.lose()
    desk.press("reveal")
    desk.choose("Review", "Step through")
    desk.press("reveal")
    desk.screen.speed = speed
    desk.skip(ms - 1)
    assert "@" not in "".join(board(desk)) and desk.note == ""
    desk.skip(1)
    desk.press("reveal")  # Meant to stop it, but just too late.
    assert desk.note.startswith("Lost at 2.0 s.")


@pytest.mark.parametrize("button", ["flag", "reset"])
def test_each_way_out_is_one_step_back_and_takes_the_next_press(blundered, button):
    blundered.choose("Step through")
    blundered.press("reveal")
    blundered.press(button)
    assert blundered.page[0] == "== Review ==" and "> Step through | 2/2" in blundered.page
    blundered.press(button)
    assert blundered.page[0] == "== Game over ==" and "> Review" in blundered.page
    blundered.press("up", "reveal")
    assert blundered.status == "Mines 10 :-) Time 0"


def test_a_review_that_was_opened_from_another_page_returns_to_it(desk):
    desk.choose("Options")
    context, page = desk.app.context, desk.page
    context.navigator.open(lambda: LookingBack(context, careless(1)[0]))
    desk.wait(0)
    desk.choose("Step through")
    desk.press("flag", "flag")
    assert desk.page == page


def test_a_finger_alone_goes_through_the_odds_and_back_and_into_the_lesson(build):
    def face():
        portal.touch(160, 16)

    portal = build(rigs.PyPortal).boot()
    portal.start()
    portal.lose()
    portal.reveal(8, 8)
    portal.choose("Review", "Step through")
    portal.reveal(8, 8)
    face()
    portal.choose("See the odds")
    assert (
        "Here: a mine" in portal.screen.note
        and portal.screen.run.game.cells[portal.screen.cursor] & MINE
    )
    face()
    assert portal.screen.note.startswith("#2 ")
    face()
    portal.touch(*eyes.find_text(portal.picture(), "Review"))  # The title bar closes it.
    assert portal.shows("Game over")
    portal.choose("Review", "Step through")
    for _ in range(5):  # Three taps too many.
        portal.reveal(4, 4)
    assert portal.screen.keys == "Tap: lesson   Face: more"
    portal.wait(600)
    portal.reveal(4, 4)
    assert portal.screen.name == "Flagging mines"
