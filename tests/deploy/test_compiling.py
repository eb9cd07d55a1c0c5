"""When deploy compiles, and what the compiler may not change."""

from unittest import mock

import eyes
import pytest
from drives import deploy, make_drive
from hatchling.metadata.core import load_toml
from packaging.requirements import Requirement

from minesweeper.host.deploy import bytecode, contents
from minesweeper.report import SetupError


def test_source_is_refused_for_circuitpython_8_too(tmp_path):
    with pytest.raises(SetupError, match="install 9 or 10"):
        deploy(make_drive(tmp_path, {"boot_out.txt": b"Adafruit CircuitPython 8.2.9"}), source=True)


@pytest.mark.parametrize("line", ["await x", "async with x: pass", "async for _ in x: pass"])
def test_a_module_that_awaits_goes_as_source(line):
    waits, talks = f"async def f(x):\n    {line}\n".encode(), b"word = 'await'"
    shipped = contents.compiled({"lib/waits.py": waits, "lib/talks.py": talks})
    assert set(shipped) == {"lib/waits.py", "lib/talks.mpy"} and shipped["lib/waits.py"] == waits


@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        ("_NAME = 5\n", b"_NAME"),
        ("TEXT = '''\n_NAME = 5\nif TYPE_CHECKING:\n'''", b"\n_NAME = 5\nif TYPE_CHECKING:\n"),
        ("def f():\n    return TYPE_CHECKING\n", None),
    ],
)
def test_compiling_drops_nothing_that_the_code_can_see(rest, kept):
    source = b"import os\nTYPE_CHECKING = False\n" + rest.encode()
    spelt_otherwise = source.replace(b"TYPE_CHECKING = False", b"TYPE_CHECKING=False")
    compiled = bytecode.compile_module(source, "m")
    assert kept in compiled if kept else compiled == bytecode.compile_module(spelt_otherwise, "m")


def test_the_compiler_is_only_required_where_it_has_a_wheel_and_deploy_does_without(
    tmp_path, capsys
):
    required = load_toml(eyes.ROOT / "pyproject.toml")["project"]["dependencies"]
    (compiler,) = (Requirement(line) for line in required if "mpy" in line)
    wanted = {
        machine: compiler.marker.evaluate({"platform_machine": machine})
        for machine in ("x86_64", "aarch64", "armv7l", "i686", "riscv64")
    }
    assert [machine for machine in wanted if wanted[machine]] == ["x86_64", "aarch64"]
    with mock.patch.object(bytecode, "find_spec", lambda _: None):
        deploy(tmp_path)
    assert "copying source" in capsys.readouterr().out and not list(tmp_path.rglob("*.mpy"))


@pytest.mark.parametrize(("names", "constants"), [(6, 0), (7, 1), (8, 1), (9, 0), (135, 1)])
def test_a_module_whose_names_end_with_a_block_of_heap_gets_a_constant(names, constants):
    source = "".join(f"name_{number} = 1\n" for number in range(names - 2))  # And its own two.
    header = bytecode.compile_module(source.encode(), "minesweeper.m")[4:7]
    assert header[1 + (names > 127)] == constants
