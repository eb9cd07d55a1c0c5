"""A board with too little heap, on real CircuitPython."""

import pytest
from players import Player

from minesweeper.rig.failure import LEAST_KB


@pytest.mark.parametrize("kb", [90, 126])
def test_a_page_says_how_much_heap_the_game_needs(plug_in, kb):
    class Cramped(Player):
        heap = kb * 1000
        first_line = "kB of heap"
        never_says = "Traceback|safe mode"

    player = plug_in(Cramped)
    player.wait(1500)
    assert player.shows("Too little memory") and player.shows(f"The game needs {LEAST_KB} kB")
