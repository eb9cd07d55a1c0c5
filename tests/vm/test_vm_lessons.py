"""The lessons: their pictures, their tasks, and their answers to wrong moves."""

import pytest

MOST_MOVES_IN_A_LESSON = 28


def finish_the_lesson(player, title):
    for _ in range(MOST_MOVES_IN_A_LESSON):
        player.ask_for_hint()
        player.press("flag" if player.sees.text.startswith("Press FLAG") else "reveal")
        if player.sees.text.startswith("Well done!"):
            return player.press("reveal")
    raise AssertionError(f"hints do not finish {title}: {player.sees.text} {player.sees.tiles}")


def test_every_lesson_is_seen_and_done_as_drawn_and_on_a_fresh_position(player):
    player.choose("How to play")
    titles = player.sees.lines[1 : player.sees.lines.index("Controls and hints")]
    assert len(titles) >= 10
    player.press("reveal")
    for title in titles:
        while "RESET: help" not in player.sees.text:
            player.press("reveal")
        drawn = player.sees.tiles
        finish_the_lesson(player, title)
        player.resume("Fresh position")
        assert player.sees.tiles != drawn
        finish_the_lesson(player, title)
        player.choose("All lessons" if title == titles[-1] else "Next lesson")
    player.switch_on()
    player.choose("How to play")
    assert player.sees.lines[1 : len(titles) + 1] == [f"{title} done" for title in titles]


@pytest.mark.parametrize(
    ("title", "button", "cell", "words"),
    [
        ("Opening faster", "reveal", (1, 1), "No chord: the boxed 3"),
        ("Pattern 1-2-1", "reveal", (2, 0), "Not opened: it is a mine!"),
        ("Pattern 1-2-1", "flag", (3, 0), "Not flagged: it is safe."),
        ("The best guess", "reveal", (0, 0), "Not opened: it is a mine! The stripes have"),
    ],
)
def test_a_lesson_answers_a_wrong_move(player, title, button, cell, words):
    player.choose("How to play", title)
    player.press("reset")
    player.act(button, *cell)
    assert player.sees.text.startswith(words)
