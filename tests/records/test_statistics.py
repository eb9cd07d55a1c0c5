"""The figures of a game and of the records, as the player reads them."""

from stories import finish

NOTHING = {"Played": "0", "Won": "0", "Streak": "0", "Best streak": "0"}
NOTHING |= {"Best time": "-", "Best 3BV/s": "-"}


def test_the_figures_of_a_win(desk):
    assert finish(desk, 8000) == [
        "== New best! ==",
        "Time | 8.00 s",
        "Best time | NEW 8.00 s",
        "3BV (clicks needed) | 12",
        "3BV/s (speed) | 1.50",
        "Efficiency | 80%",  # 12 in 15 reveals.
        "Code | 1100-0000-JZJ",
        "> Play again",
        "Review",
        "See the board",
        "Same board",
    ]


def test_the_figures_of_a_loss(desk):
    assert finish(desk, 4057, won=False) == [
        "== Game over ==",
        "Time | 4.05 s",
        "3BV (clicks needed) | 1/12",
        "Efficiency | 50%",
        "Code | 1100-0000-JZJ",
        "> Play again",
        "Review",
        "See the odds",
        "See the board",
        "Undo the mine",
        "Same board",
    ]


def test_flags_and_chords_count_as_clicks_but_presses_that_can_do_nothing_do_not(desk):
    desk.give("*..", "...", "..*")
    desk.reveal(0, 1)
    desk.press("flag")
    desk.flag(0, 0)
    desk.press("reveal")
    desk.reveal(0, 1)
    desk.reveal(2, 0)
    assert desk.status == "Mines 0 B-) Time 0 You win!"
    desk.wait(600)
    desk.press("reveal")
    assert desk.page[:6] == [
        "== You win! ==",
        "Time | 0.00 s",
        "A given board sets no best time.",
        "3BV (clicks needed) | 2",
        "3BV/s (speed) | -",
        "Efficiency | 50%",
    ]


def test_a_loss_ends_the_streak_and_keeps_the_best_of_everything(desk):
    for ms in (8000, 6000, 6000):
        page = finish(desk, ms)
    assert page[0] == "== You win! ==" and "Best time | 6.00 s" in page
    assert desk.boot().statistics()["Streak"] == "3"
    finish(desk, 1000, won=False)
    assert desk.boot().statistics()["Streak"] == "0"
    assert finish(desk, 9000)[1:3] == ["Time | 9.00 s", "Best time | 6.00 s"]
    assert desk.boot().statistics() == {
        "Played": "5",
        "Won": "4",
        "Streak": "1",
        "Best streak": "3",
        "Best time": "6.00",
        "Best 3BV/s": "2.00",
    }
    assert desk.statistics("Expert") == NOTHING and "Beginner | 9x9, best 6.00" in desk.page


def test_the_high_scores_show_the_last_game_only_if_it_was_won_and_only_in_its_mode(desk):
    finish(desk, 8000)
    desk.press("flag")
    desk.choose("High scores")
    assert "Beginner | NEW 8.00 | 8.00" in desk.page
    desk.select("Boards")
    desk.press("left")
    assert "Beginner | -" in desk.page and "> Boards | < classic >" in desk.page
    desk.press("flag")
    desk.start()
    desk.lose()
    desk.press("reveal", "flag")
    desk.choose("High scores")
    assert "Beginner | 8.00" in desk.page


def test_a_custom_board_counts_games_and_wins_only(desk):
    desk.choose("Custom")
    desk.start("Play")
    desk.skip(5000)
    desk.win()
    assert desk.lines[-2:] == ["won", "saved"]
    wins = {"Played": "1", "Won": "1", "Streak": "1", "Best streak": "1"}
    assert desk.boot().statistics("Custom") == NOTHING | wins


def test_classic_boards_have_records_of_their_own(desk):
    desk.choose("Options", "No guessing")
    finish(desk, 7000)
    assert desk.boot().statistics()["Best time"] == "7.00"
    desk.choose("Options", "No guessing")
    assert desk.boot().statistics() == NOTHING


def test_a_hint_and_a_second_try_are_named_as_the_cause_of_no_best_time(desk):
    desk.start()
    desk.press("reset", "flag")
    desk.boot().choose("Continue")
    assert desk.note == "From the last pause: no best time"
    desk.win()
    desk.press("reveal")
    assert "A second try sets no best time." in desk.page
    desk.boot().start()
    desk.press("hint", "hint")
    desk.win()
    desk.press("reveal")
    assert (
        "Won with hints, so this time is not" in desk.page
        and desk.boot().statistics()["Best time"] == "-"
    )


def test_the_clock_stands_still_under_the_pause_page(desk):
    desk.start()
    desk.skip(8999)
    desk.flag(*desk.covered(mine=True)[0])
    desk.press("reset")
    desk.skip(50_000)
    assert desk.page[1:] == [
        "> Resume",
        "Hint | no best time",
        "Odds | no best time",
        "Options",
        "Restart",
        "Menu",
        "",
        "Time | 8 s",
        "Mines left | 9",
    ]
    desk.choose("Resume")
    desk.skip(1)
    desk.press("left")
    assert desk.status == "Mines 9 :-) Time 9"


def test_a_restart_ends_the_streak_and_deals_the_same_size(desk):
    finish(desk, 8000)
    desk.boot().start()
    desk.press("reset")
    desk.choose("Restart", "Restart")
    assert len(desk.text) == 11 and desk.status == "Mines 10 :-) Time 0"
    assert desk.lines.count("saved") == 1
    figures = desk.boot().statistics()
    assert (figures["Played"], figures["Streak"]) == ("2", "0") and "Continue" not in str(desk.page)


def test_finishing_another_game_leaves_the_saved_one(desk):
    desk.start("Intermediate")
    board = desk.text
    desk.press("reset")
    finish(desk, 3000, won=False)
    desk.boot().choose("Continue")
    assert desk.text == board


def test_clearing_forgets_the_last_win_too(desk):
    finish(desk, 8000)
    desk.press("flag")
    desk.choose("High scores", "Clear records")
    assert desk.page == ["== Clear all records? ==", "> Keep them", "Clear them | for good"]
    desk.choose("Clear them")
    assert "Beginner | -" in desk.page
    desk.press("flag")
    assert "Beginner | 9x9, 10 mines" in desk.page
