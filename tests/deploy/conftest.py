from unittest import mock

import pytest


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk():
    with mock.patch("os.fsync"):
        yield
