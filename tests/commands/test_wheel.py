"""The built wheel."""

import subprocess
import sys
import zipfile

import eyes
import pytest
from command import run

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_the_wheel_plays_and_deploys_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=eyes.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    site = {"PYTHONPATH": str(tmp_path / "site")}
    (tmp_path / "site/minesweeper/host/drive/boot.py").write_text("# From the wheel.")
    assert "Beginner" in run(**site).stdout
    assert "taking the installed game" in run("deploy", "drive", **site).stdout
    assert (tmp_path / "drive/boot.py").read_text() == "# From the wheel."
    assert (tmp_path / "drive/assets/faces_24.bmp").exists()
    assert (tmp_path / "drive/minesweeper/spare/copy/records.bin").read_bytes() == bytes(12288)
    assert (tmp_path / "site/minesweeper/py.typed").exists()
    assert not [*tmp_path.glob("drive/**/py.typed"), *tmp_path.glob("drive/**/__main__.*")]
    package = eyes.ROOT / "minesweeper"
    for path in (*package.rglob("*.py"), *package.rglob("*.json"), *package.rglob("*.bmp")):
        assert (tmp_path / "site" / path.relative_to(eyes.ROOT)).exists()
