import sys
from typing import NamedTuple

import pytest

from woodwave.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def woodwave_command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["woodwave", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run
