"""The ``woodwave`` command. Each subcommand imports what is heavy only when it runs."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from woodwave.cli.backups import backup, restore
from woodwave.cli.coach import coach
from woodwave.cli.deal import deal
from woodwave.cli.feedback import feedback
from woodwave.cli.files.standard_streams import OutputError, guarded_streams, reason
from woodwave.cli.games import games
from woodwave.cli.help_text import PlainTyper
from woodwave.cli.prune import prune
from woodwave.cli.review import review
from woodwave.cli.serve import serve
from woodwave.cli.solve import solve
from woodwave.cli.survey import survey
from woodwave.cli.terminal.escaping import as_text
from woodwave.cli.verify import verify
from woodwave.rules.errors import WoodwaveError

_READER_LEFT = 1
_BAD_INPUT = 2

app = PlainTyper(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})
app.command()(serve)
app.command()(games)
# So that "deal wood -5" is told about deal numbers, not about options.
app.command(context_settings={"ignore_unknown_options": True})(deal)
app.command(context_settings={"ignore_unknown_options": True})(solve)
app.command(context_settings={"ignore_unknown_options": True})(coach)
app.command(context_settings={"ignore_unknown_options": True})(review)
app.command(context_settings={"ignore_unknown_options": True})(verify)
app.command()(survey)
app.command()(feedback)
app.command()(backup)
app.command()(restore)
app.command()(prune)


@app.callback(invoke_without_command=True)
def _overview(
    context: typer.Context,
    *,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Solitaire in your browser, and on the command line."""
    if show_version:
        typer.echo(f"woodwave {version('woodwave')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> None:
    """Runs the command line. Bad input exits 2 with one line that names the cause."""
    with guarded_streams():
        try:
            sys.exit(app(prog_name="woodwave", standalone_mode=False))
        except WoodwaveError as error:
            cause = str(error)
        except typer.TyperException as error:
            cause = error.format_message()
        except OutputError as error:
            # As in "woodwave ... | head", where nothing is wrong.
            if isinstance(error.__cause__, BrokenPipeError):
                sys.exit(_READER_LEFT)
            cause = str(error)
        except OSError as error:
            subject = f"Cannot use {error.filename!r}" if error.filename else "The system refused"
            cause = f"{subject}: {reason(error)}."
        typer.echo(f"woodwave: {as_text(' '.join(cause.split()))}", err=True)
    sys.exit(_BAD_INPUT)
