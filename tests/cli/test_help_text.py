import re

import pytest
import typer

from woodwave.cli import app


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_names_no_python_type(woodwave_command, command):
    run = woodwave_command(*command.split(), "--help")
    assert (run.status, "Usage" in run.out) == (0, True)
    assert re.findall(r"<[a-z].*", run.out) == []


def test_help_names_the_value_that_an_option_takes(woodwave_command):
    plain = re.sub(r"\x1b\[[0-9;]*m", "", woodwave_command("serve", "--help").out)
    assert re.search(r"--port +PORT", plain)
    assert re.search(r"--database +URL", plain)
    assert re.search(r"--storage-gb +N ", plain)
    assert "NO_BROWSER" not in plain.replace("WOODWAVE_NO_BROWSER", "")
