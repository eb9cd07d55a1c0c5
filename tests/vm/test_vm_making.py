"""A maker's own code.py, on the deployed bytecode."""

import eyes

PRINTER = """
from minesweeper.interfaces import View
class Printer(View):
    def update(self, scene, now):
        if "won" in scene.events:
            print(scene.game)
        if "start" in scene.events:
            print(scene.game.judge(4, 4))
run(views=[bot, Printer()], inputs=[bot])
"""


def test_the_bot_wins_and_the_engine_prints(wire):
    player, bot = wire(), (eyes.ROOT / "examples/bot.py").read_text().rpartition("run(")[0]
    player.machine.put("code.py", "import minesweeper.stand_ins\n" + bot + PRINTER)
    player.switch_on().choose("Beginner")
    player.wait(15_000)
    assert "9x9 with 10 mines: won\n" in player.machine.console
    assert "Verdict(kind='safe', risk=0" in player.machine.console
    assert "hint=Hint(kind='safe', cell=(4, 4)" in player.machine.console
