import pytest
from typer.main import get_command

from woodwave.cli import app

OPTIONS = [
    (name, option.opts[0])
    for name, command in get_command(app).commands.items()
    for option in command.params
    if option.param_type_name == "option" and not (option.is_flag or option.multiple)
]


@pytest.mark.parametrize(("command", "option"), OPTIONS)
def test_a_second_value_never_replaces_the_first(woodwave_command, command, option):
    # With --help, a command that took the line would still do nothing.
    run = woodwave_command(command, option, "1", f"{option}=2", "--help")
    assert run == (2, "", f"woodwave: {option} is given more than once. Give it once.\n")


def test_a_flag_may_be_repeated_and_a_value_may_look_like_its_option(woodwave_command):
    run = woodwave_command("verify", "wood", 1, "--json", "--json", "--moves", "--moves")
    assert "'--moves' cannot be read" in run.err
