"""Whatever interrupts a game's last move, the game ends, and no hint is sought on it."""

import pytest
import rigs
from console import Console
from stories import IDLE

from minesweeper.records.history import History

ENDINGS = pytest.mark.parametrize("ending", ["won", "lost"])


def one_press_from(ending, console):
    """A game that has had a hint, so that the next one is worked out ahead when it can be."""
    console.start()
    console.hold(*("flag", 700) if console.rig == "oled" else ("reset", 45))
    console.choose("Hint", "Hint")
    console.wait(400)
    while ending == "won" and len(safe := console.covered(mine=False)) > 1:
        console.reveal(*safe[0])
    console.go(*console.covered(mine=ending == "lost")[-1])
    assert console.screen.state == "playing"
    return console


def begin_the_move(console):
    """On a chip so slow that the move takes more than one pass."""
    circuit = console.circuit
    console.use_clock(lambda: circuit.advance(20) or circuit.now())
    console.set("reveal", True)
    with console.powered():
        while not console.screen.blocking:
            console.app.step()
    console.set("reveal", False)
    console.use_clock(circuit.now)
    assert console.screen.state == "playing"


def counted(console):
    """Wins with hints are counted apart."""
    stats = console.stats()
    return {"won": History(stats).hinted, "lost": stats.played}


def once(ending):
    return {"won": 0, "lost": 0} | {ending: 1}


@ENDINGS
def test_a_game_that_falls_asleep_in_its_last_move_wakes_to_its_end(build, ending):
    console = one_press_from(ending, build(rigs.Oled).boot())
    begin_the_move(console)
    console.skip(IDLE)
    assert console.picture().getbbox() is None
    console.press("up")
    console.wait(700)
    assert console.screen.state == ending and console.lines.count(ending) == 1
    assert console.lines.count("hint") == 1


@ENDINGS
def test_and_it_is_counted_though_it_never_wakes(console, ending):
    begin_the_move(one_press_from(ending, console))
    console.skip(IDLE)
    assert not console.boot().shows("Continue") and counted(console) == once(ending)


@ENDINGS
@pytest.mark.parametrize("ms", [45, 300, 700], ids=["tap", "slow tap", "hold"])
@pytest.mark.parametrize(("rig", "button"), [(Console, "reset"), (rigs.Oled, "flag")])
def test_asking_for_a_pause_or_a_hint_in_the_last_move_gives_neither(
    build, rig, button, ms, ending
):
    console = one_press_from(ending, build(rig).boot())
    begin_the_move(console)
    for is_down in (True, False):  # The chip is busy all this while.
        console.set(button, is_down)
        console.circuit.advance(ms)
    console.wait(700)
    assert not console.shows("Paused") and console.lines.count("hint") == 1
    assert console.lines.count(ending) == 1 and counted(console) == once(ending)


@ENDINGS
def test_a_last_move_while_reset_is_held_for_a_hint_ends_the_game_without_one(console, ending):
    one_press_from(ending, console).set("reset", True)
    console.wait(200)
    console.press("reveal")
    console.hold("reset", 700)
    assert console.screen.state == ending and console.lines.count("hint") == 1


@ENDINGS
def test_closing_in_the_last_move_counts_the_game(console, ending):
    begin_the_move(one_press_from(ending, console))
    with console.powered():
        console.app.close()
    assert not console.boot().shows("Continue") and counted(console) == once(ending)
