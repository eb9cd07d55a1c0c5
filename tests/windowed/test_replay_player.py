"""The bar under a review's board."""

import eyes
import pygame
import pytest
from posted import choose, click, event, in_window, key, sees, window_picture
from replay_files import packed
from reviews import careless, weighed

from minesweeper.host.desktop.window import player_bar
from minesweeper.views.tiles import GLYPHS, TILE_OF

pytestmark = pytest.mark.usefixtures("a_fresh_user")

RUN, POSITIONS = careless(3)
REVIEW, LENGTH = weighed(RUN), RUN.log.count


@pytest.fixture
def play(monkeypatch, tmp_path):
    """Opens the game's review at its first move. Only the script lets time pass."""

    def run(script):
        def opened():
            yield choose("Step through")
            yield from script(clock)

        clock = [0]
        monkeypatch.setattr("minesweeper.rig.assembly.ticks_ms", lambda: clock[0])
        (tmp_path / "kept.game").write_bytes(packed(RUN))
        in_window(monkeypatch, opened(), "review", "kept.game")

    return run


def strip_top():
    return window_picture().height - player_bar.HEIGHT


def on_bar(position, down=20):
    return 8 + position * 224 // LENGTH, strip_top() + down


def press(label):
    x, y = eyes.find_text(window_picture().crop((0, strip_top(), 240, 400)), label)
    return click((x + 2, strip_top() + y + 2), 1) + event(pygame.MOUSEMOTION, (0, 0))


def is_at(position):
    return sees(f"Move {position + 1} of {LENGTH}")


def board():
    return "".join(eyes.tiles(window_picture().crop((0, 0, 240, strip_top())), 9, 9, 24, 32))


def test_the_board_follows_the_bar_as_it_is_dragged(play):
    def script(clock):
        yield event(pygame.MOUSEBUTTONDOWN, on_bar(1), button=1)
        for position in plain:
            yield event(pygame.MOUSEMOTION, on_bar(position, down=-100))
            assert is_at(position)
            assert board() == "".join(GLYPHS[TILE_OF[cell]] for cell in POSITIONS[position])
        yield event(pygame.MOUSEBUTTONUP, on_bar(plain[-1], down=-100), button=1)
        yield event(pygame.MOUSEMOTION, on_bar(LENGTH))
        assert is_at(plain[-1])

    plain = [move for move in range(LENGTH - 1, 0, -1) if not REVIEW.matters(move)][::4]
    assert len(plain) > 2
    play(script)


def test_each_moment_is_marked_by_its_kind_and_a_click_goes_to_it(play):
    def script(clock):
        marks = window_picture().crop((0, strip_top(), 240, strip_top() + 16))
        assert eyes.find_text(marks, "X")[0] == on_bar(REVIEW.fatal)[0] - 3
        yield event(pygame.MOUSEMOTION, on_bar(REVIEW.longest, down=8))
        assert sees(f"Move {REVIEW.longest + 1}: longest think")
        yield click(on_bar(REVIEW.fatal, down=8), 1)
        assert is_at(REVIEW.fatal) and sees("Fatal")

    play(script)


def test_a_pointer_that_rests_on_the_bar_does_not_hide_which_move_it_is(play):
    def script(clock):
        yield event(pygame.MOUSEMOTION, on_bar(REVIEW.fatal, down=8))
        assert sees(f"Move {LENGTH}: fatal move")
        yield key(pygame.K_RIGHT)
        assert is_at(1)
        step_on = (90, strip_top() + 36)
        yield event(pygame.MOUSEMOTION, step_on)
        assert sees("Step on (Right)")
        yield click(step_on, 1)
        assert is_at(2)

    play(script)


def test_buttons_and_keys_step_and_go_to_either_end(play):
    def script(clock):
        yield key(pygame.K_END) + key(pygame.K_LEFT)
        assert is_at(LENGTH - 1)
        yield key(pygame.K_HOME) + key(pygame.K_RIGHT)
        assert is_at(1)
        yield press(">")
        assert is_at(2)
        yield press(">>")
        assert is_at(REVIEW.moment(2, 1))
        yield key(pygame.K_ESCAPE)
        assert sees("Step through") and not sees(">>")

    play(script)


@pytest.mark.parametrize(
    ("code", "presses", "label", "speed"),
    [(pygame.K_MINUS, 3, "1/4x", 0.25), (pygame.K_EQUALS, 1, "2x", 2), (pygame.K_PLUS, 5, "8x", 8)],
)
def test_it_plays_at_each_speed_until_it_is_paused(play, code, presses, label, speed):
    def script(clock):
        yield key(code) * presses
        assert sees(label)
        yield press("Play")
        clock[0] += int(RUN.log.ms_after(6) / speed) + 1
        yield []
        assert is_at(6)
        yield press("Pause")
        clock[0] += 20_000
        yield []
        assert is_at(6)

    play(script)


def test_the_odds_stay_on_while_stepping(play):
    def script(clock):
        yield key(pygame.K_o)
        for position in range(1, 5):
            yield key(pygame.K_RIGHT)
            odds = REVIEW.timeline.game_at(position).odds()
            cell = next(at for at, risk in enumerate(odds) if risk)
            top = eyes.corner((240, strip_top()), 9, 9, 24)[1]
            yield event(pygame.MOUSEMOTION, (24 + cell % 9 * 24, top + 12 + cell // 9 * 24))
            assert sees(f"Risk here: {round(odds[cell] * 100)}%") and "?" in board()
        yield key(pygame.K_h)
        assert "_" in board() and sees("#5 ")
        yield key(pygame.K_o) + key(pygame.K_END)
        assert sees("Lost at")
        yield key(pygame.K_HOME) + key(pygame.K_RIGHT) + press("Odds")
        assert "_" in board() and not sees("Its risk")

    play(script)


def test_the_clock_follows_a_jump_to_a_moment(play):
    def script(clock):
        yield click(on_bar(REVIEW.fatal, down=8), 1)
        assert RUN.ms > 1000 and int(eyes.counters(window_picture())[1]) == RUN.ms // 1000

    play(script)
