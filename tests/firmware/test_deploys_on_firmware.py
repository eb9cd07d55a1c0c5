"""What a maker has changed still runs after the next deploy."""

from test_faults_on_firmware import edit, maker  # noqa: F401

from minesweeper.host.deploy import deploy


def test_an_edit_that_uses_another_modules_private_name_runs_beside_bytecode(maker):  # noqa: F811
    borrowing = (
        "from minesweeper.main import _NAP_SECONDS\n        self.add_text(f'Nap {_NAP_SECONDS}')"
    )
    old = 'self._add_page("How'
    edit(maker, "screens/menu/menu.py", old, f"{borrowing}\n        {old}")
    deploy(maker.drive)
    assert maker.boot().shows("Nap 0.002")
