"""Saved games with no room left, and an ESP32's nvm that refuses."""

REFUSING_TWICE = """
import microcontroller

class Refusing:
    nvm, refusals = microcontroller.nvm, 2

    def __len__(self):
        return len(self.nvm)

    def __getitem__(self, place):
        if self.refusals:
            self.refusals -= 1
            raise RuntimeError("NVS Error")
        return self.nvm[place]

    def __setitem__(self, place, data):
        self.nvm[place] = data

microcontroller.nvm = Refusing()
"""


def test_a_third_game_asks_which_to_give_up(player):
    for level in ("Expert", "Intermediate", "Beginner"):
        player.switch_on().start(level)
        player.pause()
    assert player.sees.lines[0] == "Paused, not saved"
    player.choose("Menu", "Saved Expert")
    player.switch_on()
    saves = [line.split()[1] for line in player.sees.lines if line.startswith("Continue")]
    assert saves == ["Beginner", "Intermediate"]


def test_nvm_that_refuses_at_start_up_is_read_later(wire):
    player = wire(model={"chip": "Espressif"}).switch_on()
    player.start("Expert")
    player.pause()
    player.machine.put("code.py", REFUSING_TWICE + (player.machine.drive / "code.py").read_text())
    player.switch_on()
    assert "Records cannot be read" in player.sees.lines
    player.start()
    player.pause()
    player.choose("Menu")
    saves = [line.split()[1] for line in player.sees.lines if line.startswith("Continue")]
    assert saves == ["Beginner", "Expert"]


def test_other_data_in_nvm_is_erased_only_with_consent(player):
    code = (player.machine.drive / "code.py").read_text()
    filling = 'import microcontroller\nmicrocontroller.nvm[0:4000] = b"mine" * 1000\n'
    player.machine.put("code.py", filling + code)
    assert player.switch_on().sees.lines[0] == "Erase other data?"
    player.choose("Erase it")
    player.start()
    player.pause()
    assert "Paused" in player.sees.lines


def test_a_game_on_an_added_level_is_saved_under_its_name(wire):
    player = wire(LEVELS="Caf\u00e9\u0161 7x6/5").switch_on()
    row = next(line for line in player.sees.lines if line.startswith("Caf"))
    assert row.split()[:2] == ["Cafes", "7x6,"]
    player.choose("Cafes")
    player.press("reveal")
    player.pause()
    assert any(line.startswith("Continue Cafes") for line in player.switch_on().sees.lines)
