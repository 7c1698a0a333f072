import re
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
        out, err = capsys.readouterr()
        # Whether anything has to be compiled depends on which tests ran before.
        return Run(stop.value.code or 0, out, re.sub(r"(?m)^Compiling .*\n", "", err))

    return run
