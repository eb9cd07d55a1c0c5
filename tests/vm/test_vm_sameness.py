"""The same seeds give the same results on the VM as on CPython."""

import json
from pathlib import Path

import pytest
import vm_questions

# Otherwise the times would depend on how often each Python happens to look at the clock.
FREE_LOOKS = {"look_us": 0}


@pytest.mark.parametrize("deal", vm_questions.DEALS)
def test_boards_codes_and_proofs_are_the_same(wire, deal):
    machine = wire().machine
    asking = f"import json\nfor seed in SEEDS: print(json.dumps(answers({deal!r}, seed)))\n"
    machine.put("code.py", Path(vm_questions.__file__).read_text() + asking)
    machine.switch_on()
    machine.reached.clear()  # Only play counts as reaching a module.
    expected = json.dumps([vm_questions.answers(deal, seed) for seed in vm_questions.SEEDS])
    assert [json.loads(line) for line in machine.console.splitlines()] == json.loads(expected)


def stored_after_each_step(player):
    player.switch_on().choose("Options", "Cursor wrap")
    player.press("flag")
    yield player.machine.nvm
    for finish in (player.win, player.lose, player.pause):
        player.switch_on().start()
        player.flag(*player.covered(mine=True)[-1])
        finish()
        yield player.machine.nvm


@pytest.mark.parametrize("chip", ["RP2040", "nRF52840"])
def test_the_stored_bytes_are_the_same(wire, chip):
    model = FREE_LOOKS | {"chip": chip}
    on_vm = list(stored_after_each_step(wire(model=model)))
    assert on_vm == list(stored_after_each_step(wire(model=model, on_cpython=True)))
    assert len(set(on_vm)) >= 3
