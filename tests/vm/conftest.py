import json
import shutil
import sys
import time

import pytest
import vm_drive
from vm_machine import Machine
from vm_player import Player
from xdist.scheduler import LoadScheduling

CPYTHON = [sys.executable, "-I", "-S", "-u", "-B"]
NO_MICROPYTHON = (
    "These tests need `micropython`, 1.29 or later, on PATH. Get it with"
    " `micromamba create --name vm --channel conda-forge micropython` and"
    " `micromamba activate vm`, or with `brew install micropython`."
)


def pytest_xdist_make_scheduler(config, log):
    """In order, so that no story can queue behind the test that waits for them all."""
    return LoadScheduling(config, log)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: "reached_by_all_stories" in item.fixturenames)


@pytest.fixture(scope="session")
def micropython():
    path = shutil.which("micropython")
    if not path:
        pytest.fail(NO_MICROPYTHON, pytrace=False)
    return [path, "-X", "heapsize=8M"]


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One for all the processes of this run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def bytecode_drive(shared_folder):
    return vm_drive.deployed(shared_folder / "bytecode")


@pytest.fixture(scope="session")
def source_drive(shared_folder):
    return vm_drive.deployed(shared_folder / "source", source=True)


def _record_of(item, shared_folder):
    return shared_folder / f"story-{item.session.items.index(item)}.json"


@pytest.fixture
def machines(request, shared_folder):
    """Switches them off after the story, and records the modules that it reached."""
    made = []
    yield made
    for machine in made:
        machine.switch_off()
    record = _record_of(request.node, shared_folder)
    draft = record.with_suffix(".draft")
    draft.write_text(json.dumps([name for machine in made for name in machine.reached]))
    draft.rename(record)


@pytest.fixture
def wire(machines, micropython, bytecode_drive, source_drive, tmp_path):
    """Wires a rig with some settings, without switching it on."""

    def wire(rig=Player, model=None, on_cpython=False, as_source=False, **settings):
        interpreter = CPYTHON if on_cpython else micropython
        drive = source_drive if on_cpython or as_source else bytecode_drive
        folder = tmp_path / f"drive-{len(machines)}"
        machines.append(Machine(interpreter, drive, folder, rig.model | (model or {}), rig.at_rest))
        return rig(machines[-1], settings)

    return wire


@pytest.fixture
def player(wire):
    return wire().switch_on()


@pytest.fixture
def reached_by_all_stories(request, shared_folder, micropython):
    """Its test is sorted last, but other processes may still be playing."""
    chosen = request.config.option
    if chosen.keyword or chosen.deselect or any(".py" in each for each in request.config.args):
        pytest.skip("only some of the stories were chosen")
    stories = [item for item in request.session.items if "machines" in item.fixturenames]
    records = [_record_of(story, shared_folder) for story in stories]
    deadline = time.monotonic() + 60
    while not all(record.exists() for record in records):
        assert time.monotonic() < deadline, "some stories never ended"
        time.sleep(0.1)
    return {name for record in records for name in json.loads(record.read_text())}
