import pytest
from console import Console
from desk import Desk
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
