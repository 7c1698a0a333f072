"""Writes the browser's types for what the server sends, from Python's: ``python -m tools.protocol_types``."""

import json
import types
import typing
from enum import StrEnum
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from tools import ROOT
from woodwave.coaching.grades import Grade
from woodwave.coaching.practice.marking import Finding
from woodwave.coaching.reviews.marks import MarkGrade
from woodwave.play import view
from woodwave.play.catalogue import Level
from woodwave.play.replays.view import StepView
from woodwave.play.saved_game import Outcome
from woodwave.rules.modes import Mode
from woodwave.service.devices.linking import DeviceView
from woodwave.service.games.states import GameState
from woodwave.service.player_data.transfer import ImportCounts
from woodwave.service.practice.answering import PracticeAnswer
from woodwave.service.preferences import TablePreferences
from woodwave.service.reviews.views import MarkView, Review, ReviewReply
from woodwave.service.solver import answers
from woodwave.service.solver.coach_answers import CoachAnswer
from woodwave.solving.verdicts import Verdict
from woodwave.web.api.devices import Invitation
from woodwave.web.api.games import Share
from woodwave.web.api.moves import BatchReply, BatchResult
from woodwave.web.errors import ErrorReply
from woodwave.web.pages.practice import ExerciseSource, ExerciseView
from woodwave.web.pages.replays import Replay, ReplaySource

FILE = ROOT / "src/woodwave/web/static/lib/protocol.js"

_HEADING = """\
// The JSON that the server sends: see docs/library/http-api.md. Only the type checker loads this file.
// Do not edit it: `python -m tools.protocol_types` writes it from the server's own types.
"""
_TYPES: tuple[type, ...] = (
    *(Mode, Level, Verdict, Outcome, answers.Question, Grade),
    *(view.NextCard, view.PileView, view.WinView, view.RefusalView, view.View, GameState),
    *(answers.WordedMove, answers.Hint, answers.TurningPoint, answers.Answer, answers.ReplayAnswer),
    CoachAnswer,
    *(MarkGrade, MarkView, Review, ReviewReply),
    *(StepView, ReplaySource, Replay, Share, TablePreferences, ImportCounts, ErrorReply),
    *(DeviceView, Invitation, BatchResult, BatchReply),
    *(Finding, ExerciseSource, ExerciseView, PracticeAnswer),
)
_PRIMITIVES = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def source() -> str:
    """What the file should hold."""
    return "\n".join([_HEADING, *map(_typedef, _TYPES), "export {};\n"])


def _typedef(kind: Any) -> str:
    if issubclass(kind, StrEnum):
        return f"/** @typedef {{{' | '.join(map(json.dumps, kind))}}} {kind.__name__} */\n"
    fields = get_type_hints(kind)
    if issubclass(kind, BaseModel):
        fields = {name: fields[name] for name in kind.model_fields}
    optional = getattr(kind, "__optional_keys__", ())
    lines = [kind.__doc__.partition("\n")[0], f"@typedef {{object}} {kind.__name__}"]
    lines += [
        f"@property {{{_expression(hint)}}} {f'[{name}]' if name in optional else name}"
        for name, hint in fields.items()
    ]
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def _expression(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (types.UnionType, typing.Union):
        return " | ".join(map(_expression, arguments))
    if origin is list:
        item = _expression(arguments[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {_expression(arguments[1])}>"
    return str(hint.__name__) if hint in _TYPES else _PRIMITIVES[hint]


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
