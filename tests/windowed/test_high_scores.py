"""High scores and the history, under the window's mouse."""

import pytest
from posted import choose, click, in_window, sees, wheel
from replay_files import NEW_YEAR, keep_as_released, store_pruned_games

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_a_click_opens_a_review_and_the_wheel_goes_to_the_end(monkeypatch):
    store_pruned_games(30)
    keep_as_released(31, level=8, ended=NEW_YEAR + 1)

    def script():
        yield choose("High scores")
        yield choose("Standard")
        assert sees("Step through")
        yield click((120, 152), 3)
        yield wheel(down=30)
        assert sees("Show older games") and sees("Clear records")

    in_window(monkeypatch, script())
