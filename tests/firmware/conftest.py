import os
import re
import shutil

import eyes
import pytest
from pico import MissingError, gather_kit
from players import Player

FAILURES = eyes.ROOT / "build" / "firmware-failures"
KIT = pytest.StashKey()
RIGS = pytest.StashKey()


def pytest_configure(config):
    try:
        config.stash[KIT] = gather_kit(os.getenv("FIRMWARE", ""), os.getenv("BOOTROM", ""))
    except MissingError as error:
        raise pytest.UsageError(str(error)) from None


@pytest.fixture
def plug_in(request, tmp_path):
    """Installs the game with some settings on an emulated Pico, and powers it up."""
    players = request.node.stash[RIGS] = []

    def plug_in(rig=Player, **chosen):
        players.append(rig(request.config.stash[KIT], tmp_path, **chosen))
        return players[-1].boot()

    return plug_in


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Every story also ends with no traceback and no shortage. If not, it leaves its evidence."""
    players = item.stash.get(RIGS, [])
    try:
        result = yield
        for player in players:
            assert not re.search(player.never_says, player.console_text())
    except BaseException as error:
        folder = FAILURES / re.sub(r"\W", "_", item.name)
        folder.mkdir(parents=True, exist_ok=True)
        for player in players:
            player.unplug()
            for name in ("screen.png", "console.txt"):
                if (player.folder / name).exists():
                    shutil.copy(player.folder / name, folder)
        item.add_report_section("call", "screenshot and console", f"{folder}\n{error}")
        raise
    finally:
        for player in players:
            player.unplug()
    return result
