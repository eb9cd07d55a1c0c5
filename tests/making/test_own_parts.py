"""What a maker's views and inputs are given, and what their slips come to."""

import pytest
from makers import Maker

START = """\
from minesweeper import actions
from minesweeper.interfaces import Input, View
from minesweeper.main import run
"""
WATCHER = f"""{START}
class Watcher(View, Input):
    events, times, closed = [], [], 0
    def update(self, scene, now):
        self.scene = scene
        self.events += scene.events
        self.times.append(now)
        return True
    def poll(self, queue, now):
        self.queue = queue
    def close(self):
        self.closed += 1
part = Watcher()
run(views=[part], inputs=[part])
"""
PARTS = """
class Lamp:
    def update(self, scene): pass
class Misspelt(View):
    def updat(self, scene, now): pass
class Pedal:
    def update(self, scene, now): now + scene.level
    def poll(self, queue, now): queue.put("reveal")
"""


@pytest.fixture
def maker(build):
    return build(Maker)


def test_the_scene_follows_a_game_from_the_menu_and_back(maker):
    scene = maker.load(WATCHER).names["part"].scene

    def facts():
        return scene.game and scene.game.state, scene.level, scene.cursor, scene.waiting

    assert facts() == (None, None, None, False) and scene.ms == 0
    maker.start()
    maker.press("left")
    assert facts() == ("playing", "Beginner", (4, 3), True)
    maker.wait(1000)
    maker.press("reset")
    assert facts() == ("playing", "Beginner", None, False) and scene.ms // 1000 == 1
    maker.choose("Menu")
    assert facts() == (None, None, None, False) and scene.ms == 0


def test_each_event_comes_once_and_the_time_never_wraps(maker):
    part = maker.load(WATCHER).names["part"]
    maker.start()
    maker.wait(3000)
    maker.win()
    news = [event for event in part.events if event != "reveal"]
    assert news == ["ready", "start", "won", "counted", "new best", "saved"]
    assert part.times == sorted(part.times) and part.times[0] == 0 and part.times[-1] > 3000
    maker.app.close()
    assert part.closed == 1


def test_pointing_does_nothing_on_a_page_and_is_refused_off_the_board(maker):
    queue = maker.load(WATCHER).names["part"].queue
    queue.point(0, 2)
    maker.press("reveal")
    assert maker.screen.name == "Beginner"
    with pytest.raises(ValueError, match="col must be a whole number from 0 to 8, not 9"):
        queue.point(0, 9)


def test_a_view_that_asks_for_verdicts_does_not_spoil_the_games_own_work(maker):
    maker.load(WATCHER.replace("return True", "scene.game and scene.game.position()")).start()
    maker.app.navigator._is_time_up = lambda: True  # The view has a turn after each step of a job.
    maker.win()
    assert maker.screen.run.bbbv == maker.screen.game.bbbv


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("run(views=[Lamp])", "views has the class Lamp; write Lamp()"),
        ("run(views=Lamp())", "views must be a list; write run(views=[...])"),
        ("run(inputs=[Lamp()])", "to be in inputs, Lamp needs a method poll(self, queue, now)"),
        ("run(views=[print], inputs=None)", "needs a method update(self, scene, now)"),
        ("run(views=[Lamp()])", "Lamp needs a method update(self, scene, now)"),
        ("run(views=[Misspelt()])", "Misspelt needs a method update(self, scene, now)"),
        ("run(inputs=[Pedal()])", "queue.put takes actions.REVEAL, FLAG, RESET, HINT, UP, DOWN,"),
        ("run(views=[Pedal()])", "TypeError: unsupported operand"),
    ],
)
def test_a_wrong_argument_is_explained(maker, code, words):
    maker.run_until_it_halts(START + PARTS + code)
    assert words in maker.lines[-1]
    assert "code.py, line 11" in maker.lines[-1] or "queue.put" not in words
    assert maker.shows("Check the set-up") or maker.shows("The game stopped")


def test_a_list_in_the_place_of_the_folder_is_explained(maker):
    maker.run_until_it_halts(START + PARTS + "run.func([Lamp()])")
    assert maker.lines == ["run takes a folder; write run(views=[...])"]


def test_a_slip_names_its_line_and_the_game_is_kept(maker):
    maker.run_until_it_halts(f"""{START}
class Slip:
    def update(self, scene, now):
        if "reveal" in scene.events:
            scene.levle
    def poll(self, queue, now):
        queue.put(actions.REVEAL)
run(views=[Slip()], inputs=[Slip()])
""")
    assert "levle" in maker.lines[-1] and "code.py, line 8" in maker.lines[-1]
    maker.load(START + "run()").choose("Continue")
    assert maker.screen.state == "playing" and maker.tiles() == maker.true_tiles()
