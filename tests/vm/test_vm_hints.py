"""Hints, lessons and the review."""

import pytest

MOST_MOVES_IN_A_LESSON = 28
SEED_WITH_A_GUESS = 38
SEED_WITH_A_SUPPOSITION = 110


def ask_for_hint(player):
    """Returns the words of all its pages, on one line."""
    player.ask_for_hint()
    words = [player.sees.text]
    while words[-1].endswith(("why)", "more)")):
        player.hold("reset", 700)
        words.append(player.sees.text)
    return " ".join(words)


def follow_a_hint(player):
    """Returns its words, once they have been checked against the board and acted on."""
    words, cell = ask_for_hint(player), player.cursor
    if "the striped cell." not in words:
        assert words.startswith("Press FLAG") == (cell in player.covered(mine=True)), words
    (player.flag if words.startswith("Press FLAG") else player.reveal)(*cell)
    return words


def hints_to_the_end(player):
    said = []
    while not player.game.over:
        said.append(follow_a_hint(player))
    player.wait(1000)
    return said


def test_expert_is_won_by_hints_alone_and_sets_no_best_time(wire):
    player = wire(LOGIC="tricky").switch_on()
    player.start("Expert")
    said = hints_to_the_end(player)
    assert player.lines[1:] == ["hint"] * len(said) + ["won", "saved"]
    for words in ("covered cell left", "already flagged", "hold at most", "hold at least"):
        assert any(words in hint for hint in said), words


@pytest.mark.parametrize(
    ("seed", "words"),
    [
        (SEED_WITH_A_GUESS, "least risk"),
        (7, "The count of mines"),
        (SEED_WITH_A_SUPPOSITION, " would "),
    ],
)
def test_the_rarer_hints_are_given(wire, seed, words):
    player = wire(NO_GUESS=0, SEED=seed).switch_on()
    player.start()
    assert words in " ".join(hints_to_the_end(player))


def test_a_hint_names_a_wrong_flag(player):
    player.start()
    safe = player.game.hint(safe_only=True).cell
    player.flag(*safe)
    player.ask_for_hint()
    assert player.sees.text.startswith("Press FLAG on the tick to unflag it")
    assert player.cursor == safe


def test_holding_reset_warns_and_then_hints(player):
    player.start()
    player.hold("reset", 700)
    assert player.sees.text.startswith("Ask again for a hint.")
    player.hold("reset", 700)
    assert player.lines[-1] == "hint"


def test_a_marked_mine_says_why_it_is_a_mine(player):
    player.start()
    player.ask_for_hint()
    player.hold("reset", 700)
    row, col = next(at for at in player.covered(True) if player.sees.tiles[at[0]][at[1]] == "g")
    player.act("reveal", row, col)
    assert player.sees.text.startswith("That is a mine! Press FLAG on it. The boxed")
    assert player.sees.face == "normal"


def finish_the_lesson(player, title):
    for _ in range(MOST_MOVES_IN_A_LESSON):
        player.ask_for_hint()
        row, col = player.cursor
        is_mine = player.sees.text.startswith("Press FLAG")
        if title == "Chords":
            row, col = min(player.sees.clues)
        player.act("flag" if is_mine else "reveal", row, col)
        if player.sees.text.startswith("Well done!"):
            return player.press("reveal")
    raise AssertionError(f"hints do not finish {title}: {player.sees.text} {player.sees.tiles}")


def test_every_lesson_is_done_as_drawn_and_on_a_fresh_position(player):
    player.choose("How to play")
    titles = player.sees.lines[1 : player.sees.lines.index("Controls and hints")]
    assert len(titles) >= 10
    player.press("reveal")
    for title in titles:
        assert player.sees.lines[0] == title
        player.resume("Try it")
        drawn = player.sees.tiles
        finish_the_lesson(player, title)
        player.resume("Fresh position")
        assert player.sees.tiles != drawn
        finish_the_lesson(player, title)
        player.choose("All lessons" if title == titles[-1] else "Next lesson")
    player.switch_on()
    player.choose("How to play")
    assert player.sees.lines[1 : len(titles) + 1] == [f"{title} done" for title in titles]


@pytest.mark.parametrize("button", ["reveal", "flag"])
def test_a_lesson_takes_back_a_move_that_is_not_proved(player, button):
    player.choose("How to play", "1-2-1")
    player.resume("Try it")
    player.act(button, 0, 0)
    assert player.sees.text.startswith("Undone.")
    assert player.sees.tiles[0][0] == "_"


@pytest.fixture
def reviewer(player):
    """Has made a proved move and planted a wrong flag, and then opened a mine."""
    player.start()
    player.opened = player.sees.tiles
    player.reveal(*player.game.hint(safe_only=True).cell)
    player.flag(*player.covered(mine=False)[0])
    player.lose()
    player.open_results()
    player.resume("Review")
    return player


def test_a_review_sums_a_game_up_and_finds_its_moments(reviewer):
    assert {"Proved reveals 50%", "Needless guesses 1"} <= set(reviewer.sees.lines)
    reviewer.resume("Next moment")
    moments = [reviewer.sees.text]
    for _ in range(3):
        reviewer.press("down")
        moments.append(reviewer.sees.text)
    assert any(words.startswith("#3") and "Wrong flag." in words for words in moments), moments
    assert any(words.startswith("#4") and "Fatal." in words for words in moments), moments


def test_a_review_steps_through_and_plays_back(reviewer):
    reviewer.resume("Step through")
    assert set("".join(reviewer.sees.tiles)) == {"_"}
    reviewer.press("right")
    assert reviewer.sees.tiles == reviewer.opened
    reviewer.press("reveal")
    reviewer.wait(8000)
    assert reviewer.sees.text.startswith("Lost at")


def test_a_review_explains_a_move_and_plays_on_from_it(reviewer):
    reviewer.resume("Step through")
    reviewer.press("right", "flag")
    reviewer.resume("Explain this move")
    assert reviewer.sees.text.startswith("#2")
    reviewer.press("flag")
    reviewer.resume("Play on from here")
    assert reviewer.sees.tiles == reviewer.opened


def test_a_review_counts_the_odds_of_a_forced_guess(wire):
    player = wire(NO_GUESS=0, SEED=SEED_WITH_A_GUESS).switch_on()
    player.start()
    guesses = 0
    while hint := player.game.hint(safe_only=True):
        guesses += hint.kind == "guess"
        player.reveal(*hint.cell)
    player.wait(1000)
    player.open_results()
    player.press("right", "right")
    player.resume("Next < Review >")
    assert {f"Forced guesses {guesses}", "Needless guesses 0"} <= set(player.sees.lines)
    assert guesses > 0
    assert "Survival odds 100%" not in player.sees.lines
