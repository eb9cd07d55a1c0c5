"""The tests' own shortcut through Blinka gives the pixels that Blinka gives."""

import pytest
from console import Console
from displayio import _tilegrid
from rigs import Handheld
from stories import at_menu
from vectorio import _vectorshape


def frames_of_a_game(console):
    frames = []
    at_menu(console)
    for name in ("down", "up", "reveal", "reveal", "left", "flag", "reset", "down", "reset"):
        console.press(name)
        frames.append(console.panel.memory.tobytes())
    return frames


@pytest.mark.parametrize("rig", [Console, Handheld])
def test_a_game_looks_the_same_with_and_without_it(build, monkeypatch, rig):
    first, remembered = frames_of_a_game(build(rig)), frames_of_a_game(build(rig))
    for module, loop in ((_tilegrid, "_fill_pixels"), (_vectorshape, "_fill_shape_pixels")):
        monkeypatch.setattr(module, loop, getattr(module, loop).__wrapped__)
    assert first == remembered == frames_of_a_game(build(rig))
    assert len(set(first)) > 4
