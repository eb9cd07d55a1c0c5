"""Which moves a game's log holds, and their times."""

from reviews import careless, finish, weighed
from stories import top_row

from minesweeper import review as findings
from minesweeper.game import Game
from minesweeper.play.run import MoveLog, Run


def review_after(desk, interlude):
    desk.start()
    desk.skip(5000)
    desk.flag(*desk.covered(mine=True)[-1])
    desk.go(4, 4)
    desk.press("reset")
    desk.choose("Menu")
    interlude()
    desk.choose("Continue")
    desk.skip(700)
    desk.lose()
    desk.press("reveal")
    desk.choose("Review")
    return desk.page


def test_a_trip_to_the_menu_loses_no_move(desk):
    page = review_after(desk, lambda: None)
    assert "> Step through | 1/3" in page and "begins" not in " ".join(page)


def test_after_a_power_cut_it_covers_the_rest_and_says_so(desk):
    page = review_after(desk, desk.boot)
    assert "> Step through | 1/1" in page
    assert "The review begins at 5 s: earlier moves were not kept." in " ".join(page[4:7])
    desk.choose("Step through")
    assert "".join(desk.text).count("F") == 2 and desk.note.startswith("#1 Fatal")


def test_lifting_a_wrong_flag_from_before_the_log_began_is_no_mistake():
    run = Run(Game.from_layout(1, 5, [(0, 1), (0, 4)]), 3)
    run.game.reveal(0, 0)
    run.game.flag(0, 3)
    MoveLog().take_up(run)
    for _ in range(3):
        finish(run.move("flag", 3))
    lifted, planted = findings.FLAGGING, findings.WRONG_FLAG
    assert list(weighed(run).findings) == [lifted, planted, lifted]


def test_a_full_log_covers_the_first_moves_and_says_so(desk):
    desk.give(".*..*.")
    desk.press("left", "left", "left", "reveal", "right", *["flag"] * 520, "reveal")
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Review")
    assert "The review covers only 512 moves: later ones were not kept." in " ".join(desk.page)
    desk.choose("Step through")
    desk.press("down")
    assert desk.note == "The last move was at 0.0 s. No mistakes in the moves that are covered."
    assert top_row(desk) == "1X____"


def test_the_log_holds_an_expert_game_of_single_reveals_and_every_flag():
    run, _ = careless(1, 24, 20, 99, slips=0, capacity=len(MoveLog().cells))
    assert run.game.state == "won" and not run.log.overflowed
    assert len(MoveLog().cells) >= 24 * 20 + 32


def test_times_never_drift_even_past_the_longest_gap():
    log = MoveLog()
    for ms in (19, 38, 57, 400_057):
        log.add(0, False, ms)
    log.add(0, True, 400_999)
    assert [log.ms_after(moves) for moves in (1, 2, 3, 4, 5)] == [10, 30, 50, 327_720, 400_990]
