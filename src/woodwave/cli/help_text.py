"""``--help`` in a user's words. Left alone, Typer prints Python's types, such as ``<bool>``."""

from collections.abc import Callable
from typing import Any, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from woodwave.cli.repeated_options import refuse_repeats

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _without_types(parameters: list[Any]) -> list[Any]:
    """An option that takes a value shows a name for it. A flag or an argument shows nothing."""
    for parameter in parameters:
        if not isinstance(parameter, TyperOption):
            # An argument has no setting for this: its metavar is its name.
            parameter.display_type_rich = lambda ctx: None
        elif parameter.metavar is None:
            parameter.metavar = "" if parameter.is_flag else parameter.name.upper()
    return parameters


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args.copy())
        refuse_repeats(given)
        return super().parse_args(ctx, args)

    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))


class PlainTyper(typer.Typer):
    """An application whose every command has such help, and takes an option only once."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(cls=_Group, **settings)

    def command(self, name: str | None = None, **settings: Any) -> Callable[[_Function], _Function]:
        """Registers a command."""
        return super().command(name, cls=_Command, **settings)
