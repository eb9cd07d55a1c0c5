"""Deploy compiles enumerations in, and leaves alone what a maker might tune."""

from minesweeper.host.deploy import contents

DIALOG, CUSTOM = "minesweeper/screens/dialog.py", "minesweeper/screens/menu/custom.py"


def bytecode(path, makers=None):
    return contents.compiled({path: contents.sources()[path]}, makers)[path[:-2] + "mpy"]


def test_an_enumeration_costs_no_name_where_it_is_imported_but_stays_at_home():
    assert b"STEPPER" in contents.sources()[DIALOG] and b"STEPPER" not in bytecode(DIALOG)
    assert b"STEPPER" in bytecode("minesweeper/scene.py")


def test_a_limit_is_still_read_from_its_module():
    assert b"MAX_ROWS" in bytecode(CUSTOM)


def test_a_makers_numbers_are_the_ones_that_are_compiled_in():
    path = "minesweeper/scene.py"
    scene = contents.sources()[path]
    assert bytecode(DIALOG, {path: scene + b"\nMINE = 1"}) == bytecode(DIALOG)
    assert bytecode(DIALOG, {path: scene.replace(b"CHOICE, STEPPER", b"STEPPER, CHOICE")}) != (
        bytecode(DIALOG)
    )
