"""A language that deploy has compiled in, on real CircuitPython."""

import pytest
from drives import deploy
from players import Player, Terminal


def speaking(code, rig=Player):
    class Speaking(rig):
        def power_up(self):
            starter = (self.drive / "code.py").read_text()
            deploy(self.drive, language=code)
            assert (self.drive / "code.py").read_text() == starter  # It has the ballast.
            super().power_up()

    return Speaking


def test_german_hints_and_the_longest_proofs_fit_the_heap(plug_in):
    player = plug_in(speaking("de"), LANGUAGE="de")
    assert len(player.lines) == 1 and player.shows("Anfänger") and player.shows("Nach Maß")
    player.choose("Anleitung", "Minen zählen")
    player.press("reset")
    player.at = (0, 2)
    player.act("reveal", 2, 0)
    assert player.shows("Nicht geöffnet")
    player.ask_for_hint()
    assert player.shows("Wäre das")
    player.press("reset")
    player.choose("Alle Lektionen")
    player.press("flag")
    player.choose("Experte")
    player.deal(24, 20, 99)
    player.lose()
    player.wait(1000)
    player.press("reveal")
    player.choose("Analyse")
    player.wait(3000)
    assert player.shows("Bewiesene Züge") and "lost" in player.lines
    player.press("flag")
    player.choose("Nochmal spielen")
    player.press("reveal")
    player.ask_for_hint()
    player.ask_for_hint()
    assert player.shows("Drücke") and player.lines[-1] == "hint"


@pytest.mark.parametrize(
    ("code", "row"),
    [
        ("es", "Cómo jugar            < empieza aquí"),
        ("fr", "Débutant               9x9, 10 mines"),
    ],
)
def test_a_terminals_rows_are_as_wide_with_accents(plug_in, code, row):
    assert plug_in(speaking(code, Terminal)).shows(row)


def test_a_board_says_that_its_new_setting_needs_a_deploy(plug_in):
    player = plug_in(LANGUAGE="fr")
    assert player.lines[0] == "MINESWEEPER_LANGUAGE is fr, but this copy is in en; deploy again"
    assert player.shows("Beginner")
