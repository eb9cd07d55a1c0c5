"""The history's list and plots, in the window and in the terminal."""

import subprocess
import sys

import pygame
import pytest
from command import TINY, run
from desk import Desk
from replay_files import NEW_YEAR, keep_as_released, store_pruned_games

from minesweeper.actions import BACK, DOWN, REVEAL, RIGHT
from minesweeper.host.desktop.history import chart, theme
from minesweeper.host.desktop.history.pen import Pen
from minesweeper.host.desktop.pages import pages_of
from minesweeper.host.history.reading import read_history
from minesweeper.host.history.trends import trends_of
from minesweeper.levels import LEVELS
from minesweeper.play.run import HINTED


class Shown:
    """The menu's History page, with the words that it last drew and where."""

    def __init__(self, desk, monkeypatch, size):
        self.surface, self.words, self.navigator = pygame.Surface(size), [], desk.app.navigator
        write, wrapped = Pen.write, Pen.wrapped

        def spy_on_write(pen, text, *style, **place):
            self.words.append((text, *place.values()))
            write(pen, text, *style, **place)

        def spy_on_wrapped(pen, text, *style):
            self.words.append((text, None))
            return wrapped(pen, text, *style)

        monkeypatch.setattr(Pen, "write", spy_on_write)
        monkeypatch.setattr(Pen, "wrapped", spy_on_wrapped)
        self.navigator.open(dict(pages_of(desk.app.context))["History"])
        self.navigator.follow_plans()
        self.canvas = self.navigator.screen
        self.settle()

    def settle(self):
        self.navigator.follow_plans()
        for _ in range(2):
            self.canvas._worker.submit(int).result()
            self.canvas.tick(0)
            self.words.clear()
            self.canvas.draw(self.surface, 2)

    def post(self, kind, **fields):
        self.canvas.take(pygame.event.Event(kind, **fields))
        self.settle()

    def press(self, action):
        self.navigator.screen.handle(action, 0)
        self.settle()

    def click(self, text):
        place = dict(self.words)[text]
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, button=1, pos=place)

    def has(self, words):
        return any(words in text for text, _ in self.words)

    @property
    def ids(self):
        return [text for text, _ in self.words if text[0] == "g"]


@pytest.fixture
def show(desk, monkeypatch):
    return lambda size=(480, 640): Shown(desk, monkeypatch, size)


def test_with_no_games_both_tabs_say_so_and_the_box_closes_them(show):
    page = show()
    for action in (DOWN, REVEAL, RIGHT):
        page.press(action)
    page.click("Plots")
    page.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert page.has("No game has been finished yet")
    page.click("\u00d7")
    assert page.navigator.screen.title == "Minesweeper"


def test_a_click_opens_the_review_and_leaving_it_comes_back(show):
    store_pruned_games(2)
    game = keep_as_released(3, ended=NEW_YEAR + 1)
    keep_as_released(4, ended=NEW_YEAR + 2)
    page = show()
    assert page.ids == ["g4", "g3", "g2", "g1"]
    page.click("g3")
    assert page.navigator.screen.title == "Review"
    assert any(value.startswith(f"{game.clicks}/") for _, value in page.navigator.screen.rows)
    page.press(BACK)
    assert page.navigator.screen is page.canvas
    page.press(DOWN)
    page.press(REVEAL)
    assert page.has("The replay of g2 is gone.")


def test_ten_thousand_games_scroll_by_wheel_keys_and_bar(show):
    store_pruned_games(10_000)
    page = show()
    assert page.has("History: 10,000 games") and page.ids[0] == "g10000"
    page.post(pygame.MOUSEWHEEL, x=0, y=-2)
    assert page.ids[0] == "g9994"
    page.post(pygame.KEYDOWN, key=pygame.K_END)
    assert page.ids[-1] == "g1"
    page.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(465, 590))
    page.post(pygame.MOUSEMOTION, buttons=(1, 0, 0), pos=(300, 0))
    page.post(pygame.MOUSEBUTTONUP, button=1, pos=(300, 0))
    assert page.ids[0] == "g10000"
    page.click(">")
    assert page.has("Beginner") and not page.has("Expert")


@pytest.mark.parametrize("size", [(480, 640), (1001, 637)])
@pytest.mark.parametrize("count", [1, 400])
def test_the_plots_are_drawn_in_the_players_theme(build, monkeypatch, count, size):
    store_pruned_games(count)
    page = Shown(build(Desk, DARK=int(count > 1)).boot(), monkeypatch, size)
    page.post(pygame.KEYDOWN, key=pygame.K_TAB)
    colors = theme.DARK if count > 1 else theme.LIGHT
    paper, line = (
        pygame.mask.from_threshold(page.surface, color, (1, 1, 1)).count()
        for color in (colors.paper, colors.line)
    )
    assert not page.has("Drawing") and paper > size[0] * size[1] // 2 and line > 10


def test_without_matplotlib_the_plots_say_what_to_install(show, monkeypatch):
    monkeypatch.setattr(chart, "find_spec", lambda name: None)
    store_pruned_games(1)
    page = show()
    page.click("Plots")
    assert page.has("`pip install matplotlib`")


def test_a_win_with_hints_is_apart_from_the_win_rate_and_the_best():
    store_pruned_games(1)
    row = read_history().rows[1]._replace(won=1, unranked=0, bbbv_done=30, needless=1)
    hinted, lost = row._replace(ms=1000, unranked=HINTED), row._replace(won=0, needless=None)
    games = [row._replace(ms=20_000), hinted, lost, row._replace(ms=12_345, needless=4)]
    times, rates, wins, guesses = trends_of(games)
    assert (times.summary, times.rings) == ("best 12.34 s", [(2, 1.0)])
    assert times.line == [(1, 20.0), (4, 12.345)] and rates.summary == "best 2.43"
    assert wins.summary == "66%, 2 of 3; 1 more with hints"
    assert [round(rate) for _, rate in wins.line] == [100, 50, 67]
    assert guesses.summary == "2.00 a game; still counting"


def test_the_best_3bv_per_second_is_the_fastest_win_and_not_the_first_or_the_last():
    store_pruned_games(1)
    win = read_history().rows[1]._replace(won=1, unranked=0, bbbv_done=30)
    rates = trends_of([win._replace(ms=ms) for ms in (20_000, 10_000, 30_000, 15_000)])[1]
    assert (rates.title, rates.summary) == ("3BV/s", "best 3.00")


def test_the_win_rate_is_a_mean_of_the_last_20_games_on_a_scale_up_to_100():
    store_pruned_games(1)
    win = read_history().rows[1]._replace(won=1, unranked=0)
    wins = trends_of([win] * 10 + [win._replace(won=0)] * 15)[2]
    assert (wins.line_name, wins.line[-1], wins.ceiling()) == ("mean of 20", (25, 25), 100)


@pytest.mark.parametrize(("count", "first"), [(40, 1), (41, 11)])
def test_the_mean_leaves_out_its_unsteady_start_only_after_40_games(count, first):
    store_pruned_games(1)
    win = read_history().rows[1]._replace(won=1, unranked=0)
    assert [place for place, _ in trends_of([win] * count)[2].line] == [*range(first, count + 1)]


def test_a_game_that_was_left_running_does_not_flatten_the_times():
    store_pruned_games(1)
    row = read_history().rows[1]._replace(won=1, unranked=0, ms=20_000)
    assert trends_of([row] * 20 + [row._replace(ms=9_000_000)])[0].ceiling() == pytest.approx(44)


def test_start_up_loads_neither_the_store_nor_the_plots():
    script = """if 1:
        import sys, minesweeper.host.blinka, minesweeper.host.desktop.play
        print({"minesweeper.host.history.store", "dateutil"} & set(sys.modules))
        import minesweeper.host.desktop.history.window_page
        print("matplotlib" in sys.modules)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[:: len(done.stdout.splitlines()) - 1] == ["set()", "False"]


def test_the_terminal_has_the_list_and_its_reviews():
    run("--board", TINY, keys="wa ")
    pages = run(keys="w  f").stdout.split("== ")
    titles = [page.split(" ==")[0] for page in pages[1:]]
    assert list(dict.fromkeys(titles)) == ["Minesweeper", "History", "Review"]
    assert titles[-1] == "History" and "Custom" in pages[-1] and "lost 0.00" in pages[-1]


def test_a_long_level_name_is_cut_to_its_column(show):
    name = "Grandmother's Very Own Minefield"
    run("--plain", "--board", name, keys="\r", MINESWEEPER_LEVELS=name + " 2x1/1")
    LEVELS.append((name, 1, 2, 1))
    shown = show()
    shown.press(RIGHT)
    cut = [text for text, _ in shown.words if text.startswith("Grandm")]
    assert len(cut) == 2 and all(text.endswith("\u2026") and len(text) < 20 for text in cut)
