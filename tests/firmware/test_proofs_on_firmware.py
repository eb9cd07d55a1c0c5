"""A proof's pages on real firmware, whose stack and heap the coach's words must fit."""

from minesweeper.coach.words import on_hint
from minesweeper.game import Game

SEED_WITH_A_SUPPOSITION = 110


def test_a_supposition_is_paged_to_its_end_for_one_hint(plug_in):
    player = plug_in(SEED=SEED_WITH_A_SUPPOSITION, NO_GUESS=0)
    player.choose("Beginner")
    player.game, player.at = Game(9, 9, 10, SEED_WITH_A_SUPPOSITION, no_guess=False), (4, 4)
    player.reveal(4, 4)
    while True:
        hint = player.game.hint(player.at)
        steps = on_hint(player.game.position(), hint, ()).steps
        if steps and steps[0].text.startswith("If "):
            break
        (player.flag if hint.kind == "mine" else player.reveal)(*hint.cell)
    player.ask_for_hint()  # The warning.
    player.ask_for_hint()
    assert player.shows("Press FLAG on" if hint.kind == "mine" else "Press REVEAL on")
    for step in steps:
        player.ask_for_hint()
        assert player.shows(step.text[:20])
    assert player.lines[1:] == ["hint"]
