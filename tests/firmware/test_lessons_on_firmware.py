"""Lessons on real CircuitPython, where one is among the heap's tightest moments."""

from players import CopiedByHand


def test_the_first_lesson_is_learnt(plug_in):
    player = plug_in()
    player.choose("How to play", "Reading numbers")
    assert player.shows("Mines hide under some cells.")
    player.press("reveal")
    assert player.shows("A blank touches")
    player.press("flag")
    assert player.shows("Mines hide under some cells.")
    player.press(*["reveal"] * 8)
    player.at = (0, 0)
    player.act("reveal", 2, 2)
    assert player.shows("Not opened: it is a mine!")
    player.act("reveal", 2, 1)
    player.act("reveal", 3, 2)
    assert player.shows("Well done!")
    player.press("reveal")
    player.choose("All lessons")
    assert player.shows("done") and player.is_selected("Flagging mines")


def test_as_source_a_lesson_that_does_not_fit_names_the_cure(plug_in):
    player = plug_in(CopiedByHand)
    player.choose("How to play", "The mine count")
    player.press("reset")
    player.ask_for_hint()
    assert player.shows("Too little memory") and player.shows("deploy")


def test_the_longest_proofs_fit_beside_a_lesson(plug_in):
    player = plug_in()
    player.choose("How to play", "The mine count")
    player.press("reset")
    player.at = (0, 2)
    player.act("reveal", 2, 0)
    assert player.shows("Not opened: it is a mine!")
    player.ask_for_hint()
    assert player.shows("were safe")
    player.press("reset")
    player.choose("Fresh position")
    assert player.shows("Mines left: ")
    player.ask_for_hint()
    assert player.shows("Press REVEAL on the tick")
