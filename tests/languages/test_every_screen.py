"""Every page, lesson and kind of hint, in each language, on the default and the smallest panels."""

import copy
import importlib
import pkgutil
import random
from functools import cache, partial

import pytest
from positions import all_cells, dealt, follow, is_mine
from proofreader import Proofreader

from minesweeper import language, screens
from minesweeper.actions import BACK, DOWN, FLAG, HINT, LEFT, PAYLOAD_SHIFT, REVEAL, RIGHT, TYPE
from minesweeper.actions import RESET as PAUSE
from minesweeper.coach import proof
from minesweeper.coach.words import on_flagging, on_hint, on_opening
from minesweeper.game.cells import FLAGGED, MINE, REVEALED
from minesweeper.host import languages
from minesweeper.host.languages.catalog import Catalog
from minesweeper.lessons.course import LESSONS
from minesweeper.levels import CUSTOM
from minesweeper.play.run import GIVEN, Run
from minesweeper.play.scorekeeper import NO_ROOM
from minesweeper.scene import Page
from minesweeper.screens.game.fresh_start import fresh_start
from minesweeper.screens.game.too_dense import TooDense
from minesweeper.screens.learn.lesson_picture import LessonPicture
from minesweeper.screens.menu.asleep import Asleep
from minesweeper.screens.menu.splash import Splash
from minesweeper.screens.questions import GiveUpWhich
from minesweeper.screens.setup.records_news import EraseOtherData, records_news
from minesweeper.screens.setup.stick_calibration import StickAxes
from minesweeper.screens.setup.touch_calibration import TouchTarget
from minesweeper.screens.setup.update import Stop

BUTTONS = ("REVEAL", "FLAG", "RESET")


@pytest.fixture(params=languages.codes())
def code(request):
    return request.param


@pytest.fixture(params=["ili9341", "st7735", "oled"])
def reader(request, code, tmp_path, monkeypatch, no_pixels):
    monkeypatch.setattr("os.fsync", lambda _: None)
    return Proofreader(tmp_path, code, request.param, monkeypatch)


def all_pages(kind=Page):
    for module in pkgutil.walk_packages(screens.__path__, "minesweeper.screens."):
        importlib.import_module(module.name)
    found = [kind]
    for each in found:
        found += each.__subclasses__()
    own = {each for each in found if each.__module__.startswith("minesweeper.screens.")}
    return {each.__name__ for each in own} - {"Dialog"}


def tour_of_the_menu(reader):
    context = reader.context
    context.traits.sounds, context.traits.dim = True, lambda percent: None
    context.traits.leave = lambda: None
    reader.choose("Custom").press(BACK).choose("Options")
    for label in ("Logic", "Logic", "Logic", "No guessing", "No guessing"):
        reader.choose(label).press(BACK).choose("Options")
    reader.press(BACK).choose("Board code", "Play")
    reader.press(TYPE | ord("U") << PAYLOAD_SHIFT, REVEAL, BACK)
    reader.choose("Diagnostics", "Stick and buttons").press(BACK)
    reader.choose("Colours").press(REVEAL, REVEAL, REVEAL, BACK)
    reader.choose("How to play", "Controls and hints")
    while type(reader.screen).__name__ == "Help":
        reader.press(REVEAL)
    reader.press(BACK)
    for page in (EraseOtherData, records_news, StickAxes, Stop, TouchTarget):
        reader.visit(partial(page, context))
    for page in (Asleep, Splash):
        reader.visit(partial(page, context.navigator))
    for grade in ("standard", "gentle", "tricky"):
        reader.visit(partial(TooDense, context, grade))
    for slot in (0, NO_ROOM):
        reader.visit(partial(fresh_start, context, slot))


def tour_of_games(reader):
    reader.choose("Beginner").press(REVEAL)
    reader.studio.wait(123_000)
    reader.studio.follow_hints(99).wait(1000)
    reader.read().press(REVEAL).choose("Review").press(BACK, BACK)
    reader.choose("High scores", "Beginner").press(BACK)
    reader.choose("Boards", "Boards", "Boards", "Boards", "Clear records").press(BACK, BACK)
    reader.choose("Intermediate").press(REVEAL, PAUSE)
    for label in ("Hint", "Restart", "Odds"):
        reader.choose(label).press(BACK)
    reader.visit(partial(GiveUpWhich, reader.context, True))
    reader.choose("Menu", "Continue").press(HINT, HINT, PAUSE).choose("Odds").press(RIGHT, BACK)
    reader.studio.wait(1000)
    reader.studio.guess_badly()
    reader.studio.wait(1000)
    reader.read().press(PAUSE if reader.context.traits.arcade else REVEAL)
    reader.choose("Review", "Step through").press(RIGHT, DOWN, LEFT, DOWN, DOWN)


def test_every_page(reader):
    tour_of_the_menu(reader.start())
    tour_of_games(reader)
    assert not reader.faults, "\n".join(sorted(reader.faults))
    assert all_pages() - {each.__name__ for each in reader.seen} == {"LessonPage"}


def test_every_lesson(reader):
    reader.start().choose("How to play", LESSONS[0].title)
    for lesson in LESSONS:
        while isinstance(reader.screen, LessonPicture):
            reader.press(REVEAL)
        board = reader.screen
        reader.press(PAUSE).choose("Hint")
        task = board._task
        mine = next(cell for cell, byte in enumerate(board.cells) if byte & ~15 == MINE)
        if mine not in task.targets or lesson.way == LESSONS[1].way:
            reader.at(mine, REVEAL)
        while board.state != "won":
            cell = task.left()[0]
            reader.at(cell, FLAG if lesson.way == LESSONS[1].way else REVEAL)
        reader.press(REVEAL).choose("All lessons" if lesson is LESSONS[-1] else "Next lesson")
    assert not reader.faults, "\n".join(sorted(reader.faults))
    assert reader.screen.rows[len(LESSONS) - 1][1] == language._("done")


class Listening(Catalog):
    def __init__(self):
        super().__init__(None)
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return message

    def ngettext(self, one, many, count):
        return self.gettext(super().ngettext(one, many, count))


def advice_on(game, chance):
    """Each is a call that gives some."""
    position, hint = game.position(), game.hint(safe_only=chance.random() < 0.3)
    cell = game.grid.index(*hint.cell)
    for told in ((), (cell,)):
        yield partial(on_hint, position, hint, told, BUTTONS)
    covered = [cell for cell in all_cells(game) if not game.cell(*cell) & REVEALED]
    verdict = game.judge(*chance.choice(covered))
    yield partial(on_opening, position, verdict)
    yield partial(on_flagging, position, verdict)


@cache
def kinds_of_advice():
    """A game and a call for each sentence that crowded games bring up, and their kinds of step."""
    spoken, language.catalog = language.catalog, Listening()
    found, kinds = [], set()
    for seed in range(40):
        (game, _), chance = dealt((7, 8, 13), seed, False), random.Random(seed)
        while not game.over:
            for call in advice_on(game, chance):
                known = len(language.catalog.asked)
                advice = call()
                if len(language.catalog.asked) > known:
                    found.append((copy.deepcopy(game), call))
                    kinds |= {getattr(step, "kind", None) for step in [advice, *advice.steps]}
            hint = game.hint()
            if hint.kind != "guess":
                follow(game, hint)
            else:
                safe = (cell for cell in all_cells(game) if not is_mine(game, cell))
                game.reveal(*next(c for c in safe if not game.cell(*c) & (REVEALED | FLAGGED)))
    language.catalog = spoken
    return found, kinds - {None}


def test_every_kind_of_hint(reader):
    found, kinds = kinds_of_advice()
    assert kinds == set(range(proof.EVERY_WAY + 1))
    reader.start()
    for game, call in found:
        reader.context.play(Run(copy.deepcopy(game), CUSTOM, GIVEN))
        hints = reader.read().screen.hints
        hints.show(call())
        reader.read()
        while hints.turn_page():
            reader.read()
    assert not reader.faults, "\n".join(sorted(reader.faults))
