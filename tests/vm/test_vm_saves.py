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
