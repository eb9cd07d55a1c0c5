"""Hints and the review."""

import pytest

SEED_WITH_A_GUESS = 38
SEED_WITH_A_SUPPOSITION = 110


def ask_for_hint(player):
    """Returns the words of all its pages, on one line."""
    player.ask_for_hint()
    words = [player.sees.text]
    while words[-1].endswith((": why", ": more")):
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


def test_as_source_a_board_with_heap_to_spare_gives_hints(wire):
    player = wire(model={"heap": 400_000}, as_source=True).switch_on()
    player.start()
    said = hints_to_the_end(player)
    assert player.lines[1:] == ["hint"] * len(said) + ["won", "saved"]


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
    assert {"Proved reveals 50%", "Blunders 1"} <= set(reviewer.sees.lines)
    reviewer.resume("Step through")
    reviewer.press("down")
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
    reviewer.press("right")
    reviewer.hold("reset", 900)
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
    player.resume("Review")
    assert {f"Forced guesses {guesses}", "Needless guesses 0"} <= set(player.sees.lines)
    assert guesses > 0
    assert any(line.startswith("Survival odds") for line in player.sees.lines)
