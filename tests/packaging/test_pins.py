import itertools
import json
import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import ROOT
from tools.dependencies import lowest
from tools.dependencies.pin import DEV, PYTHONS, RUNTIME

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
RANGES = {
    RUNTIME: [*PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"]["build"]],
    DEV: PROJECT["dependency-groups"]["dev"],
}
SYSTEMS = [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]
MACHINES = [
    {
        "sys_platform": system,
        "platform_machine": processor,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    for (system, processor), python in itertools.product(SYSTEMS, PYTHONS)
]


def lines(file):
    text = (ROOT / file).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.lstrip().startswith("#")]


def applying(machine, requirements):
    parsed = [Requirement(requirement) for requirement in requirements]
    return [each for each in parsed if each.marker is None or each.marker.evaluate(machine)]


def versions(machine, pins, name):
    return {
        str(pin.specifier).removeprefix("==")
        for pin in applying(machine, pins)
        if pin.name == canonicalize_name(name)
    }


@pytest.mark.parametrize("file", RANGES)
def test_every_machine_gets_one_pin_within_each_range(file):
    for machine in MACHINES:
        for wanted in applying(machine, RANGES[file]):
            pinned = versions(machine, lines(file), wanted.name)
            assert len(pinned) == 1, (wanted, machine)
            assert pinned.pop() in wanted.specifier, (wanted, machine)


def test_installing_the_checks_changes_no_runtime_version():
    for machine in MACHINES:
        pins = applying(machine, lines(RUNTIME) + lines(DEV))
        assert len({(pin.name, pin.specifier) for pin in pins}) == len({pin.name for pin in pins}), machine


@pytest.mark.parametrize("file", RANGES)
def test_pins_are_exact_and_name_no_host(file):
    assert lines(file)
    assert [line for line in lines(file) if not re.fullmatch(r"[\w.-]+==[\w.]+( ; .+)?", line)] == []
    assert "://" not in (ROOT / file).read_text(encoding="utf-8")


def test_the_lowest_versions_are_the_lower_bounds_and_nothing_else():
    tried = {each.name: each.specifier for each in applying(MACHINES[0], lowest.requirements())}
    for wanted in applying(MACHINES[0], PROJECT["project"]["dependencies"]):
        (bound,) = (each.version for each in wanted.specifier if each.operator == ">=")
        assert f"=={bound}" in map(str, tried[wanted.name])


def test_a_range_with_no_lower_bound_has_no_lowest_version():
    with pytest.raises(ValueError, match="no lower bound"):
        lowest.lowest("numba<1; python_version >= '3.12'")


def test_the_npm_lock_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert "node_modules/eslint" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []
