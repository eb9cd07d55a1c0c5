import gc
import os
import random
import subprocess
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
import remembered_fills
from console import Console
from desk import Desk
from hypothesis import settings

from minesweeper.host import languages
from minesweeper.inputs.controls import Controls
from minesweeper.levels import LEVELS, LISTED
from minesweeper.views.panel import look

SEEDED = Path(__file__).parent / "support" / "seeded"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def quick_pixels():
    with remembered_fills.in_blinka():
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_garbage_collection():
    """Or every full collection would walk all the modules and tests that pytest has loaded."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def seeded(request):
    """A test is dealt the same boards in every run, and so is each process that it starts.

    To try other boards, set TEST_SEED to any text.
    """
    chance = random.Random(request.node.nodeid + os.environ.get("TEST_SEED", ""))
    start = subprocess.Popen.__init__

    def start_seeded(process, *arguments, env=None, **options):
        env = dict(os.environ if env is None else env)
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SEEDED), env.get("PYTHONPATH")]))
        env["PROCESS_SEED"] = env["PYTHONHASHSEED"] = str(chance.getrandbits(32))
        start(process, *arguments, env=env, **options)

    with (
        mock.patch.object(os, "urandom", chance.randbytes),
        mock.patch.object(subprocess.Popen, "__init__", start_seeded),
    ):
        yield


@pytest.fixture(autouse=True)
def no_added_levels():
    """One test's MINESWEEPER_LEVELS must not outlive it."""
    yield
    del LEVELS[LISTED:]


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the developer's own language is, and whatever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("MINESWEEPER_LANGUAGE", raising=False)
    yield
    languages.speak("en")


@pytest.fixture
def build(tmp_path):
    """Wires a rig with some settings, without switching it on."""
    return lambda rig=Console, **chosen: rig(tmp_path / "drive", **chosen)


@pytest.fixture
def console(build):
    return build().boot()


@pytest.fixture
def desk(build):
    return build(Desk).boot()


@pytest.fixture
def expert(console):
    console.choose("Expert")
    return console


@pytest.fixture
def no_pixels(monkeypatch):
    """Blinka's work on pixels would be nearly all of the time, and other tests look at them."""
    monkeypatch.setattr("busdisplay.BusDisplay._refresh_area", lambda *_: True)
    monkeypatch.setattr(look, "load_sheet", cache(look.load_sheet))


@pytest.fixture
def a_fresh_user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    # The command's clock is real, so the moment of a press must not change the next board.
    monkeypatch.setattr(Controls, "stir", lambda controls, now: None)
