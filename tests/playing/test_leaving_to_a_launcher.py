"""The menu's way back to a launcher."""

from console import Console


def test_the_last_row_leads_back_only_if_there_is_a_launcher(tmp_path):
    console, left = Console(tmp_path).boot(), []
    assert console.screen.rows[-1][0] == "How to play"
    console.app.context.traits.leave = lambda: left.append(True)
    console.screen.rebuild()
    console.press("up")
    assert console.shows("Back to launcher")
    console.press("reveal")
    assert left == [True]
