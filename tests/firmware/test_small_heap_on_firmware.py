"""A board with too little heap, on real CircuitPython."""

import re

import pytest
from players import Player

from minesweeper.rig.failure import LEAST_KB


def cramped(plug_in, kb):
    class Cramped(Player):
        heap = kb * 1000
        first_line = "kB of heap"
        never_says = "Traceback|safe mode"

    player = plug_in(Cramped)
    player.wait(1500)
    return player


@pytest.mark.parametrize("kb", [80, 90])
def test_the_console_says_what_is_needed_and_what_an_empty_program_would_have(plug_in, kb):
    line = cramped(plug_in, kb).lines[-1]
    assert line.startswith(f"The game needs {LEAST_KB} kB of heap")
    assert abs(int(re.search(r"has at least (\d+) kB", line)[1]) - kb) <= 4


@pytest.mark.parametrize("kb", [90, 105, 126])
def test_a_page_says_how_much_heap_the_game_needs(plug_in, kb):
    player = cramped(plug_in, kb)
    assert player.shows("Too little memory") and player.shows(f"The game needs {LEAST_KB} kB")


FAILED_IMPORT = """
from minesweeper import memory
before = memory.start()
memory.afford(__import__, "greedy")
print("kept", before - memory.free(), "bytes free")
"""


def test_a_module_that_runs_out_of_heap_as_it_loads_is_not_kept(plug_in):
    class Importing(Player):
        never_says = "Traceback|safe mode"

        def power_up(self):
            (self.drive / "code.py").write_text(FAILED_IMPORT)
            (self.drive / "greedy.py").write_text("big = bytearray(30_000)\nbytearray(300_000)")
            super().power_up()

    player = plug_in(Importing)
    assert player.lines == ["low memory"]
    assert int(re.search(r"kept (-?\d+)", player.console_text())[1]) < 15_000


# The ballast leaves small gaps, and no large piece but the spare's own.
MANY_RETRIES = """
from minesweeper import memory

def crowd():
    try:
        while True:
            ballast[ballast.index(None)] = bytearray(600)
    except MemoryError:
        for place in range(0, 20, 2):
            ballast[place] = b""

def fail(_):
    raise MemoryError

ballast = [None] * 500
memory.start()
memory.claim_heap(lambda: None)
crowd()
for _ in range(50):
    memory.afford(fail, None, False)
    memory.rest()
crowd()
print("room for the largest tiles:", memory.afford(bytearray, 5472), "at the end")
"""


def test_the_spare_buffer_is_made_again_after_each_of_many_retries(plug_in):
    class Retrying(Player):
        never_says = "Traceback|safe mode"
        first_line = "at the end"

        def power_up(self):
            (self.drive / "code.py").write_text(MANY_RETRIES)
            super().power_up()

    assert "room for the largest tiles: True" in plug_in(Retrying).console_text()


def test_a_rig_that_fits_at_power_on_still_fits_after_a_reload(plug_in):
    player = plug_in(PIEZO_PIN="GP1", VOICE_PIN="GP0", PROGRESS="max7219")
    player.pico.run(r"send \x03", "wait 1500", r"send \x04", "wait 7000")
    assert [line.split()[0] for line in player.lines] == ["ready", "stopped", "ready"]
