"""What a maker has changed still runs after the next deploy, and so does an app."""

import shutil

from drives import deploy
from test_faults_on_firmware import edit, maker  # noqa: F401
from test_making_on_firmware import LAUNCHER


def test_an_edit_that_uses_another_modules_private_name_runs_beside_bytecode(maker):  # noqa: F811
    borrowing = (
        "from minesweeper.main import _NAP_SECONDS\n        self.add_text(f'Nap {_NAP_SECONDS}')"
    )
    old = 'self._add_page(_("How'
    edit(maker, "screens/menu/menu.py", old, f"{borrowing}\n        {old}")
    deploy(maker.drive)
    assert maker.boot().shows("Nap 0.002")


def test_a_launcher_starts_the_app_that_deploy_installs(maker):  # noqa: F811
    shutil.rmtree(maker.drive)
    deploy(maker.drive, "ili9341", app=True)
    (maker.drive / "code.py").write_text(LAUNCHER.replace("apps/Mines", "apps/Minesweeper"))
    maker.power_up()
    maker.pico.run("until launcher in /", "send x", "until bytes free 60000", "rest")
    assert maker.shows("Beginner") and "Traceback" not in maker.console_text()
