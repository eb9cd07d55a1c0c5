import time

import pytest
from listed import Computer


@pytest.fixture(autouse=True)
def in_utc(a_fresh_user):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def computer(build):
    computer = build(Computer).boot()
    yield computer
    computer.app.views[-1].close()
