"""The game in a replay's link, as people paste it from a browser, a chat or an email."""

import os
import re
from typing import Annotated
from urllib.parse import unquote

import typer

from woodwave.cli.positions import POSITION_USAGE
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import has_moves
from woodwave.play.replays.code import from_code
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.text_files import STANDARD_INPUT, read_text

# What mail puts into a long line: a break with the next line's quoting, a soft break, or an invisible one.
_BREAK = re.compile(r"=?[\r\n][\s>|]*|\s>+\s|[\s\u00ad\u200b\u2060]")
_IN_A_LINK = re.compile(r"/replay/([\w-]*)", re.ASCII)
# Every code begins with zlib's header.
_BARE_CODE = re.compile(r"eN[o-r][\w-]{20,}", re.ASCII)
_OTHER_LINK = re.compile(r"https?://|/history/|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_OPTION = re.compile(r"--[a-z-]{1,20}(=.*)?")

GameWords = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=f"LINK | {POSITION_USAGE}",
        help="A replay's link or code. Or, with --moves, a numbered deal or a layout. "
        "GAME is a name or FILE.toml.",
    ),
]


def read_replay(command: str, words: list[str], auto: str | None) -> Playthrough:
    """The game in the link that the words are, or that the one file which they name holds."""
    if unknown := next(filter(_OPTION.fullmatch, words), None):
        raise WoodwaveError(f"No such option: {quoted(unknown)}.")
    is_file = len(words) == 1 and (words[0] == STANDARD_INPUT or os.path.lexists(words[0]))
    text = _joined(read_text(words[0], "link", WoodwaveError) if is_file else " ".join(words))
    plays = {_played(code) for code in {*(_IN_A_LINK.findall(text) or _BARE_CODE.findall(text))}}
    if not plays and _OTHER_LINK.search(text):
        raise WoodwaveError(
            "That link does not hold the game's moves, so only the site can open it. Open it there, and use "
            "Copy link on the replay, or choose Share at the table. The right link has /replay/ in it."
        )
    if not plays:
        raise WoodwaveError(
            f"Give a replay's link, or a position with --moves: woodwave {command} wood 617 --moves FILE."
        )
    play, *others = plays
    if others:
        raise WoodwaveError(f"{command} takes one replay, but was given {len(plays)}.")
    if auto is not None:
        raise WoodwaveError("A replay has its own building modes. Leave out --auto.")
    if not has_moves(play.record.steps) and not play.now.position.won:
        raise WoodwaveError(f"There is no move to {command} in that replay.")
    return play


def refuse_a_link(words: list[str]) -> None:
    """For a command that was given a list of moves."""
    if not any(map(os.path.lexists, words)) and _BARE_CODE.search(_joined(" ".join(words))):
        raise WoodwaveError("A replay has its own moves. Leave out --moves.")


def _joined(text: str) -> str:
    """A mail filter may have put the link into the query of its own."""
    return _BREAK.sub("", unquote(text))


def _played(code: str) -> Playthrough:
    """Words after a code get joined to it. Unpacking ignores them, if the length is one that base64 has."""
    return from_code(code + "A" * (len(code) % 4 == 1))
