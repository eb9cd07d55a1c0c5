"""What a player who knows the game wants of the window."""

import time
from array import array
from pathlib import Path

import eyes
import pygame
import pytest
from command import TINY, run
from posted import (
    choose,
    click,
    event,
    in_window,
    key,
    sees,
    tiny,
    typed,
    whole_picture,
    window,
    window_picture,
)

from minesweeper.game import Game
from minesweeper.host import places
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.pages import DeskApp
from minesweeper.host.games import kept_games
from minesweeper.records.book import RecordBook

UNTOUCHED = ["_" * 9] * 9
COPY, PASTE = (typed(code, mod=pygame.KMOD_LCTRL) for code in (pygame.K_c, pygame.K_v))
F2, TAKE_BACK, ODDS = key(pygame.K_F2), key(pygame.K_u), key(pygame.K_o)


@pytest.fixture(autouse=True)
def seed_7(a_fresh_user, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SEED", "7")


def cell(row, col):
    return click((24 + 24 * col, 48 + 24 * row), 1)


def beginner():
    return eyes.tiles(window_picture(), 9, 9, 24, 32)


def to_the_end(wins=True):
    """Of the first game, once its middle is open."""
    game, clicks = Game(9, 9, 10, seed=7, no_guess=True), []
    game.reveal(4, 4)
    for index in range(81):
        if game.cells[index] & 0xC0 == (0 if wins else 0x80) and not game.over:
            game.reveal(*divmod(index, 9))
            clicks += cell(*divmod(index, 9))
    return clicks


def counts():
    """The saved games, then Beginner's games, wins and whether it has a best time."""
    book = RecordBook(FileStore(places.records_file()))
    stats = book.stats(0, 1)
    return len(book.saves()), stats.played, stats.won, bool(stats.best_ms)


def dropped(path):
    return [pygame.event.Event(pygame.DROPFILE, file=str(path))]


@pytest.mark.parametrize("restart", [F2, click((120, 16), 1)])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_restart_asks_nothing_and_a_game_taken_back_sets_a_best(monkeypatch, restart, by_mouse):
    def script():
        yield cell(4, 4)
        before = beginner()
        yield restart + restart
        assert beginner() == UNTOUCHED
        yield choose("Take it back (U)") if by_mouse else TAKE_BACK
        assert beginner() == before
        yield to_the_end()

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts() == (0, 1, 1, True)
    assert "Moves:            15" in run("review", "last", "--plain").stdout


@pytest.mark.parametrize("away", [key(pygame.K_ESCAPE), ODDS + ODDS], ids=["pause", "odds"])
def test_f2_restarts_from_a_games_other_screens_too(monkeypatch, away):
    def script():
        yield cell(4, 4)
        before = beginner()
        yield away
        yield F2
        assert beginner() == UNTOUCHED
        yield TAKE_BACK
        assert beginner() == before

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts() == (1, 0, 0, False)


@pytest.mark.parametrize("page", ["More", "Review"])
def test_f2_restarts_from_the_results_and_the_review(monkeypatch, page):
    def script():
        yield cell(4, 4) + to_the_end()
        yield choose(page)
        yield F2
        assert beginner() == UNTOUCHED

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts() == (0, 1, 1, True)


def test_a_button_leads_back_from_the_odds(monkeypatch):
    def script():
        yield cell(4, 4) + ODDS + ODDS
        yield choose("Back")
        assert sees("F2: new")

    in_window(monkeypatch, script(), "--board", "beginner")


def test_taking_back_loses_no_game_either_and_each_is_counted_once(monkeypatch):
    def script():
        yield cell(4, 4)
        first = beginner()
        yield F2 + cell(0, 0)
        second = beginner()
        yield TAKE_BACK
        assert beginner() == first
        yield TAKE_BACK
        assert beginner() == second
        yield TAKE_BACK + to_the_end()
        assert counts() == (0, 2, 1, True)

    in_window(monkeypatch, script(), "--board", "beginner")
    rows = run("games", "--all").stdout
    assert counts() == (0, 2, 1, True) and rows.count("abandoned") == 1


@pytest.mark.parametrize("then", [[], key(pygame.K_ESCAPE)])
def test_the_menu_and_quitting_count_the_game_that_was_left(monkeypatch, then):
    def script():
        yield cell(4, 4) + F2 + cell(4, 4) + F2 + then
        assert not sees("Continue")

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts() == (0, 2, 0, False)


def test_after_a_kill_the_game_that_was_left_is_continued_and_counted_once(monkeypatch):
    def leave():
        yield cell(4, 4) + F2

    def go_on():
        yield choose("Continue")
        time.sleep(0.35)  # Until then, a reveal may be half of a double click.
        yield []
        yield to_the_end()

    with monkeypatch.context() as killed:
        killed.setattr(DeskApp, "close", lambda app: app.context.scores.close())
        in_window(monkeypatch, leave(), "--board", "beginner")
    assert counts() == (1, 0, 0, False)
    in_window(monkeypatch, go_on())
    assert counts() == (0, 1, 1, True)


def test_with_no_room_to_keep_the_game_a_restart_asks(monkeypatch):
    def script():
        yield cell(4, 4) + F2
        assert sees("Give this game up?")

    monkeypatch.setattr("minesweeper.play.scorekeeper.SAVES", ())
    in_window(monkeypatch, script(), "--board", "beginner")


def test_a_finished_board_stays_with_its_figures_and_the_review_is_a_click_away(monkeypatch):
    def script():
        yield cell(4, 4) + to_the_end()
        time.sleep(0.7)  # Late presses are ignored anyway.
        yield []
        yield cell(0, 0) + click((24, 48), 3)
        assert sees(" s  3BV 12  3BV/s ") and sees("Efficiency 80%")
        yield choose("Review")
        assert sees("Step through")
        yield key(pygame.K_ESCAPE)
        yield choose("More")
        assert sees("Same board")

    in_window(monkeypatch, script(), "--board", "beginner")


def test_a_verdict_that_would_hide_cells_waits_to_be_asked_for(monkeypatch):
    def script():
        yield key(pygame.K_SPACE) + key(pygame.K_LEFT) + key(pygame.K_SPACE)
        assert eyes.face(window_picture()) == "dead" and not eyes.note_box(window_picture())
        yield choose("Why?")
        assert eyes.note_box(window_picture())

    Path("board.txt").write_text("\n".join(["." * 14] * 8 + ["......*.*....*"] + ["." * 14] * 8))
    in_window(monkeypatch, script(), "--board", "board.txt", size=(480, 640))


def test_the_cursors_box_shows_only_once_a_key_has_moved_it(monkeypatch):
    def script():
        assert not eyes.cursor_box(window_picture())
        yield cell(4, 4)
        assert not eyes.cursor_box(window_picture())
        yield key(pygame.K_LEFT)
        assert eyes.cursor_box(window_picture())
        yield event(pygame.MOUSEMOTION, (24, 48))
        assert not eyes.cursor_box(window_picture())

    in_window(monkeypatch, script(), "--board", "beginner")


def field_of(picture):
    """The bounds of a board's covered tiles, by their grey."""
    grey = eyes._sprites("tiles_16", 16)[9].getpixel((8, 8))
    return eyes._bounds(picture, int.from_bytes(bytes(grey), "big"))


@pytest.mark.parametrize("size", [None, (480, 640), (900, 500)])
@pytest.mark.parametrize("board", ["intermediate", "expert", "standard", "100x100"])
def test_every_board_has_a_frame(monkeypatch, board, size):
    def script():
        picture = whole_picture(1)
        left, top, _, bottom = field_of(picture)
        beside = [picture.getpixel((x, (top + bottom) // 2)) for x in range(left)]
        assert beside[-12:].count((0x80, 0x80, 0x80)) >= 3
        yield []

    in_window(monkeypatch, script(), "--board", board, size=size)


@pytest.mark.parametrize(("board", "cols", "side"), [("beginner", 9, 64), ("standard", 30, 32)])
def test_a_board_fills_a_full_screen(monkeypatch, board, cols, side):
    def script():
        yield key(pygame.K_F11)
        left, _, right, _ = field_of(whole_picture(1))
        assert window().size == (1024, 768)
        assert (cols - 1) * side < right - left <= cols * side

    in_window(monkeypatch, script(), "--board", board)


@pytest.mark.parametrize("presses", [1, 2])
def test_o_warns_once_and_then_shows_the_odds_as_a_hint(monkeypatch, presses):
    def script():
        yield cell(4, 4) + ODDS
        assert sees("Ask again for the odds.")
        if presses == 2:
            yield ODDS
            assert sees("Others: 17%")
            yield ODDS
        yield to_the_end()
        assert eyes.face(window_picture()) == "cool"
        time.sleep(0.7)  # The note follows the win's flourish.
        yield []
        assert sees("You win in") and bool(sees("hints, so this time is not")) == (presses == 2)

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts()[3] == (presses == 1)


def test_custom_takes_typed_numbers_and_names_a_limit(monkeypatch):
    def digits(text):
        return [each for digit in text for each in key(ord(digit))] + key(pygame.K_RETURN)

    def script():
        yield choose("Custom")
        yield choose("Columns")
        yield digits("3") + key(pygame.K_4) + key(pygame.K_BACKSPACE) + digits("3") + digits("99")
        assert sees("This board can have 1 to 8")
        yield key(pygame.K_UP) + digits("2") + key(pygame.K_RETURN)
        assert tiny() == ["___"] * 3 and eyes.counters(window_picture())[0] == "002"

    in_window(monkeypatch, script())


@pytest.mark.parametrize("board", ["1100-0000-JZJ", "3x3:1,0,u808"])
def test_ctrl_c_copies_a_board_only_once_its_game_is_over(monkeypatch, board):
    def script():
        pygame.scrap.put_text("as it was")
        yield COPY
        assert pygame.scrap.get_text() == "as it was" and sees("Finish the game to get its code.")
        yield key(pygame.K_LEFT) + key(pygame.K_SPACE)
        yield [each for at in range(81) for each in cell(*divmod(at, 9))]
        yield COPY
        assert pygame.scrap.get_text() == board and sees("The board's code is copied.")
        deadline = time.monotonic() + 30
        while not sees("3BV/s"):
            assert time.monotonic() < deadline
            time.sleep(0.1)
            yield []

    in_window(monkeypatch, script(), "--board", board)


@pytest.mark.parametrize("text", [TINY, f" <{TINY}>\r\n", "*..\n...\n..*\n", "3x3n2"])
def test_ctrl_v_plays_a_board_and_keeps_the_game_in_play(monkeypatch, text):
    def script():
        pygame.scrap.put_text(text)
        yield cell(4, 4) + PASTE
        assert tiny() == ["___"] * 3 and sees("Your game waits in the menu.")

    in_window(monkeypatch, script(), "--board", "beginner")
    assert counts() == (1, 0, 0, False)


@pytest.mark.parametrize(("flags", "saves"), [(0, 1), (1, 2)])
def test_a_pasted_board_that_was_only_looked_at_is_not_kept(monkeypatch, flags, saves):
    def script():
        pygame.scrap.put_text("1100-0000-JZJ")
        yield PASTE
        yield PASTE
        yield click((24 + 24 * 8, 48 + 24 * 8), 3) * flags
        yield PASTE

    in_window(monkeypatch, script())
    assert counts() == (saves, 0, 0, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no text"), ("hello", "Cannot use"), ("x" * 300_000, "too long"), ("a\nb", "Cannot use")],
    ids=["empty", "a word", "huge", "lines"],
)
def test_a_paste_that_is_no_board_says_so_and_loses_nothing(monkeypatch, text, cause):
    def script():
        pygame.scrap.put_text(text)
        yield cell(4, 4)
        before = beginner()
        yield PASTE + PASTE
        assert sees("Nothing was opened") and sees(cause)
        yield key(pygame.K_RETURN) * 2
        assert beginner() == before

    in_window(monkeypatch, script(), "--board", "beginner")


def test_a_dropped_board_is_played_and_a_dropped_replay_is_reviewed(monkeypatch):
    def script():
        yield cell(4, 4) + to_the_end(wins=False)
        yield dropped("board.txt")
        assert tiny() == ["___"] * 3
        yield dropped(kept_games.kept()[0])
        assert sees("Step through")
        yield dropped(Path.cwd())
        assert sees("Nothing was opened")

    Path("board.txt").write_text("*..\n...\n..*\n")
    in_window(monkeypatch, script(), "--board", "beginner")


@pytest.mark.parametrize("mute", [False, True])
def test_moves_make_quiet_sounds_unless_it_is_muted(monkeypatch, mute):
    class Heard(pygame.mixer.Sound):
        def play(self):
            peaks.append(max(array("h", self.get_raw())))

    def script():
        yield choose("Options")
        yield choose("Mute") if mute else []
        yield key(pygame.K_ESCAPE)
        yield choose("Beginner")
        yield cell(4, 4) + click((24, 48), 3) + to_the_end(wins=False)

    peaks = []
    monkeypatch.setattr(pygame.mixer, "Sound", Heard)
    in_window(monkeypatch, script())
    assert len(peaks) == 3 * (not mute) and all(1000 < peak <= 3000 for peak in peaks)


def test_no_audio_device_is_no_error_and_the_icon_is_the_launchers(monkeypatch, capfd):
    def script():
        yield cell(4, 4)
        assert not pygame.mixer.get_init() and beginner() != UNTOUCHED

    in_window(monkeypatch, script(), "--board", "beginner", audio="no such driver")
    launchers = pygame.image.load(places.PACKAGE / "host/deploy/icon.bmp")
    assert pygame.image.tobytes(window().icon, "RGB") == pygame.image.tobytes(launchers, "RGB")
    assert not capfd.readouterr().err


def test_the_two_files_of_an_earlier_release_become_one(monkeypatch):
    def script():
        assert window().size == (700, 600)
        yield key(pygame.K_SPACE) + [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        assert sees("Paused")

    folder = places.records_file().parent
    folder.mkdir()
    (folder / "window.txt").write_text("700x600\n")
    (folder / "window.toml").write_text("MINESWEEPER_WINDOW_AUTO_PAUSE = 1\n")
    for _ in range(2):
        in_window(monkeypatch, script(), "--board", "beginner", zoom=None)
        assert [path.name for path in folder.glob("window*")] == ["window.toml"]
