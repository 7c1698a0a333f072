"""Each parser, with good input to start from. It may refuse, and what it accepts must be usable."""

import base64
import hashlib
import io
import json
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from fuzz import samples
from fuzz.spoiling import as_bytes, as_text
from woodwave.cli.files.survey_file import survey_file
from woodwave.cli.played_games import read_game
from woodwave.cli.reports import verification
from woodwave.cli.survey_reports import Comparison, Report
from woodwave.cli.survey_totals import PlayerTotals, SolverTotals
from woodwave.coaching.practice import codes as practice_codes
from woodwave.coaching.surveys.survey import PlayerSurvey
from woodwave.own_games import load_game
from woodwave.play.lines import Lines
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import Record
from woodwave.play.replays import code as replay_codes
from woodwave.play.replays.view import replay_of
from woodwave.rules.automatic import build
from woodwave.rules.description_files import to_toml
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import GAMES, deal
from woodwave.rules.layout_text import parse
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.rules.shuffle import LAST_DEAL, parse_deal_number
from woodwave.rules.standard_notation import read_move, write_move
from woodwave.service.player_data import export_file, exported_practice, json_stream
from woodwave.solving.surveys.deal_ranges import DealSet, parse_deal_ranges
from woodwave.solving.surveys.survey import Survey

_POSITIONS = [deal(game, 1) for game in GAMES]


class Target(NamedTuple):
    """A function that reads bytes, and one that gives samples for it."""

    read: Callable[[bytes], None]
    samples: Callable[[], list[bytes]]

    def accepts(self, data: bytes) -> bool:
        """False for a proper refusal. Any other exception is a fault."""
        try:
            self.read(data)
        except WoodwaveError as error:
            cause = str(error)
        else:
            return True
        # A reply has to carry it, which a lone surrogate would prevent.
        assert cause.encode()
        return False


@contextmanager
def _no_refusal() -> Iterator[None]:
    """For the use of what has been accepted."""
    try:
        yield
    except WoodwaveError as error:
        raise AssertionError("What was accepted is now refused.") from error


@contextmanager
def _in_a_file(data: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_bytes(data)
        yield path


def _check_playable(position: Position) -> None:
    with _no_refusal():
        assert parse(str(position), position.game) == position
        for move in position.legal_moves():
            position.play(move)
        if position.game in GAMES.values():
            Playthrough.begin(position.game, str(position), position.game.default_mode)


def _description(data: bytes) -> None:
    with _in_a_file(data) as path:
        game = load_game(path)
    with _no_refusal(), _in_a_file(to_toml(game.description).encode()) as path:
        assert load_game(path) == game
        _check_playable(build(deal(game, 1), game.default_mode)[0])


def _layout(data: bytes) -> None:
    _check_playable(parse(as_text(data)))


def _freecell_board(data: bytes) -> None:
    _check_playable(parse(as_text(data), "freecell"))


def _move(data: bytes) -> None:
    text = as_text(data)
    for position in _POSITIONS:
        with suppress(WoodwaveError):
            position.play(text)
    freecell = deal("freecell", 1)
    written = write_move(freecell, text)
    with _no_refusal():
        assert freecell.play(written) == freecell.play(read_move(freecell, text))


def _moves_of(game: str) -> Callable[[bytes], None]:
    def read(data: bytes) -> None:
        with _in_a_file(data) as path:
            played = read_game("verify", [game, "1"], str(path), None)
        with _no_refusal():
            assert verification.in_words(played).encode()

    return read


def _deals(data: bytes) -> None:
    with suppress(WoodwaveError):
        assert 1 <= parse_deal_number(as_text(data)) <= LAST_DEAL
    ranges = parse_deal_ranges(as_text(data))
    with _no_refusal():
        assert parse_deal_ranges(",".join(f"{span[0]}-{span[-1]}" for span in ranges)) == ranges


def _replay_code(data: bytes) -> None:
    """The data is tried as a code, and as what a code holds, since few changes survive unpacking."""
    with suppress(WoodwaveError):
        replay_codes.from_code(as_text(data))
    play = replay_codes.from_code(base64.urlsafe_b64encode(zlib.compress(data)).decode())
    with _no_refusal():
        assert replay_codes.from_code(replay_codes.to_code(play.record)) == play
        # It can be stored, by playing on.
        assert b"\0" not in str(play.record.start).encode()
        assert json.dumps(replay_of(play), ensure_ascii=False).encode()


def _practice_code(data: bytes) -> None:
    sight = practice_codes.from_code(as_text(data))
    assert practice_codes.to_code(sight) == as_text(data)
    _check_playable(sight.stand_in)


def _practised_position(data: bytes) -> None:
    try:
        standing = exported_practice.from_text(as_text(data))
    except ValueError as error:
        raise WoodwaveError(str(error)) from None
    assert exported_practice.from_text(exported_practice.to_text(standing)) == standing


def _record(data: bytes) -> None:
    """The game's name, then paragraphs: the steps, and the kept lines."""
    game, _, rest = as_text(data).partition("\n")
    steps, _, kept = rest.partition("\n\n")
    lines = Lines.of(Lines(kept))
    line = tuple(steps.split("\n"))
    play = Playthrough.resume(Record(game, 1, line, (len(line) + 1) // 2))
    with _no_refusal():
        assert len(play.moments()) == len(line)
        assert json.dumps(replay_of(play), ensure_ascii=False).encode()
        play.record.freest_mode()
        play.restart()
    list(lines)


def with_checksum(data: bytes) -> bytes:
    """An export file with a checksum that matches, so that a change to it is looked at."""
    with suppress(ValueError, RecursionError):
        if isinstance(file := json.loads(data), dict):
            content = {name: file[name] for name in ("choices", "games", "practice") if name in file}
            text = json.dumps(content, sort_keys=True, separators=(",", ":"))
            return json.dumps(file | {"checksum": hashlib.sha256(text.encode()).hexdigest()}).encode()
    return data


def _export(data: bytes) -> None:
    with export_file.read(io.BytesIO(with_checksum(data))) as content:
        rows = [row for row, _ in content.rows]
    again = b"".join(export_file.write(rows, content.choices, practice=content.practice))
    with _no_refusal(), export_file.read(io.BytesIO(again)) as content:
        assert len(list(content.rows)) == len(rows)


def _json_stream(data: bytes) -> None:
    try:
        found = {
            name: list(value) if isinstance(value, Iterator) else value
            for name, value in json_stream.members(io.BytesIO(data), long_list="games")
        }
    except (json_stream.NotJsonError, json_stream.ValueTooLargeError) as error:
        raise WoodwaveError(repr(error)) from None
    assert as_bytes(json.dumps(found, ensure_ascii=False))


def _survey_file(data: bytes) -> None:
    wood = GAMES["wood"]
    players = PlayerSurvey(wood, Mode.OFF, ("beginner", "coach"))
    report = (
        Comparison(wood, Mode.OFF, [PlayerTotals(players, label) for label in players.labels])
        if b"player" in data
        else Report(wood, Mode.OFF, [SolverTotals(Survey(wood, Mode.OFF, 1))])
    )
    with _in_a_file(data) as path:
        try:
            with survey_file(path, report, DealSet([range(1, 100)])):
                pass
        except WoodwaveError:
            assert path.read_bytes() == data
            raise
    if report.deals:
        assert report.in_words(1).encode()


TARGETS = {
    "description": Target(_description, samples.descriptions),
    "layout": Target(_layout, samples.layouts),
    "freecell-board": Target(_freecell_board, samples.freecell_boards),
    "move": Target(_move, samples.moves),
    "moves-file": Target(_moves_of("wood"), samples.move_lists),
    "freecell-solution": Target(_moves_of("freecell"), samples.freecell_solutions),
    "deals": Target(_deals, samples.deals),
    "replay-code": Target(_replay_code, samples.replays),
    "practice-code": Target(_practice_code, samples.practice_codes),
    "practised-position": Target(_practised_position, samples.practised_positions),
    "record": Target(_record, samples.records),
    "export": Target(_export, samples.exports),
    "json-stream": Target(_json_stream, samples.exports),
    "survey-file": Target(_survey_file, samples.survey_files),
}
