from vm_drive import modules_on

ONLY_FOR_TYPE_CHECKERS = {"minesweeper.interfaces"}


def test_every_board_module_is_reached_by_some_story(bytecode_drive, reached_by_all_stories):
    left_out = modules_on(bytecode_drive).keys() - reached_by_all_stories - ONLY_FOR_TYPE_CHECKERS
    assert not left_out, "no story in tests/vm reaches " + ", ".join(sorted(left_out))


def test_a_pages_code_is_let_go_when_it_closes(player):
    at_the_menu = player.machine.modules_loaded
    player.choose("High scores")
    assert "minesweeper.screens.menu.scores" in player.machine.modules_loaded - at_the_menu
    player.press("flag")
    # No screen holds the code that draws a page, so that is unloaded too.
    drawing = {name for name in at_the_menu if name.startswith("minesweeper.views.panel.page_")}
    assert player.machine.modules_loaded == at_the_menu - drawing
