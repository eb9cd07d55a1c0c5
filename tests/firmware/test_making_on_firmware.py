"""A maker's own code.py, and a place in a launcher, on real CircuitPython."""

import eyes
import pytest
from conftest import KIT
from players import Player

STOCK = (eyes.ROOT / "code.py").read_text()
LAUNCHER = """\
import os, supervisor, sys
print("launcher in", os.getcwd())
sys.stdin.read(1)
folder = {"working_directory": "/apps/Mines"} if sys.implementation.version[0] > 9 else {}
supervisor.set_next_code_file("/apps/Mines/code.py", **folder)
supervisor.reload()
"""
# CircuitPython 9 cannot give the next program a working directory.
CLOSING = """
import os, sys
if sys.implementation.version[0] == 9:
    os.chdir("/apps/Mines")
from minesweeper.interfaces import View
from minesweeper.main import run
class Closing(View):
    def update(self, scene, now):
        if "flag" in scene.events:
            import supervisor
            supervisor.reload()
    def close(self):
        print("view closed")
run(views=[Closing()])
"""


@pytest.fixture
def maker(request, tmp_path):
    player = Player(request.config.stash[KIT], tmp_path)
    yield player
    player.unplug()


def example(name):
    return (eyes.ROOT / "examples" / f"{name}.py").read_text()


def save_as_code_py(player, code):
    """It stays behind the ballast. Returns how many lines that has."""
    path = player.drive / "code.py"
    ballast = path.read_text().removesuffix(STOCK)
    path.write_text(ballast + code)
    return ballast.count("\n")


def test_the_bot_wins(maker):
    save_as_code_py(maker, example("bot").replace("MOVE_MS = 250", "MOVE_MS = 0"))
    maker.boot().choose("Beginner")
    maker.pico.run("until minesweeper: won 60000", "wait 1500")
    assert maker.shows("You win") and "new best" not in maker.lines
    assert "low memory" not in maker.lines


def test_a_result_is_a_line(maker):
    save_as_code_py(maker, example("results"))
    maker.boot().start()
    maker.lose()
    (line,) = (line for line in maker.pico.lines if "Beginner: lost in " in line)
    assert line.endswith(f" s, 3BV {maker.game.bbbv}")


def test_the_motor_starts_and_stops(maker):
    spy = """
class Spy:
    was = False
    def update(self, scene, now):
        if rumble.motor.value != self.was:
            self.was = rumble.motor.value
            print("minesweeper: motor", self.was)
rumble = Rumble()
run(views=[rumble, Spy()])
"""
    save_as_code_py(maker, example("rumble").rpartition("run(")[0] + spy)
    maker.boot().start()
    maker.lose()
    assert [line for line in maker.lines if "motor" in line] == ["motor True", "motor False"]


def test_a_slip_names_its_line_and_the_game_is_kept(maker):
    code = example("results").replace('"counted"', '"flag"').replace("scene.ms /", "scene.level /")
    line = save_as_code_py(maker, code) + 11
    maker.boot().start()
    maker.flag(*maker.covered(mine=True)[0])
    maker.pico.run("wait 3000")
    assert "TypeError" in maker.lines[-1] and f"code.py, line {line}" in maker.lines[-1]
    assert maker.shows("The game stopped")
    maker.boot().choose("Continue")
    assert maker.tiles() == maker.true_tiles()


def test_a_method_that_lacks_an_argument_is_explained(maker):
    save_as_code_py(maker, example("results").replace(", now: int", ""))
    maker.power_up()
    maker.pico.run("until Results needs a method update(self, scene, now) 30000", "wait 2000")
    assert maker.shows("Check the set-up")


def test_the_game_runs_from_a_launchers_folder_and_goes_back(maker):
    save_as_code_py(maker, CLOSING)
    files, app = list(maker.drive.iterdir()), maker.drive / "apps" / "Mines"
    app.mkdir(parents=True)
    for path in files:
        path.rename(app / path.name)
    (maker.drive / "code.py").write_text(LAUNCHER)
    maker.power_up()
    maker.pico.run("until launcher in /", "send x", "until bytes free 60000", "rest")
    maker.start()
    assert maker.tiles() == maker.true_tiles()  # So it has read the seed in its own settings.
    maker.go(*maker.covered(mine=True)[0])
    maker.pico.run("press 11", "until view closed", "wait 1500")
    is_back_in_the_launcher = maker.console_text().count("launcher in /") > 1
    assert is_back_in_the_launcher == ("CircuitPython 9" in maker.console_text())
    maker.pico.run(*["send x"] * is_back_in_the_launcher, "until bytes free 60000", "rest")
    assert maker.shows("Continue")
    maker.press("up")
    maker.pico.run("press 10", "until view closed", "until launcher in /", "wait 100")
    assert maker.console_text().rstrip().endswith("launcher in /")
    assert "Traceback" not in maker.console_text()
