"""The browser's twin gives the same answers as the Python rules, and these tests would notice if not."""

import re
import shutil

import pytest

from tests.twin.comparison import PACKAGE, TwinDiffersError, compare
from tests.twin.players import (
    play_briefly,
    play_canfield_until_stuck,
    play_edge_cases,
    play_random_game,
    play_round,
)
from woodwave.play import stuck
from woodwave.play.view import view_of
from woodwave.rules import automatic, moving, objections
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.piles import WASTE
from woodwave.rules.sentences import PILE_NOUNS, RANK_NAMES, SENTENCES, SUIT_NAMES

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

# Python's layout reader says more exactly what is wrong, and it has no taps. tests/static/play/ has these.
TWIN_ONLY = {"no_start", "nowhere_to_go"}
# A transcript names no move.
MOVES = {"move_card", "move_cards", "deal_the_stock", "turn_the_stock", "turn_the_waste_over"}
# Not every number of cells can meet every number of columns, so each number is looked for by itself.
ROOM = [
    "no empty cells",
    "1 empty cell",
    "{count} empty cells",
    "no empty columns",
    "1 empty column",
    "1 other empty column",
]
ORIGINALS = [game for game in GAMES.values() if not game.parent]


@pytest.fixture(scope="module")
def transcript():
    def play(transcript):
        play_edge_cases(transcript)
        for game in GAMES.values():
            (play_briefly if game.parent else play_round)(transcript, game)
        for _ in range(40):
            play_random_game(transcript)

    return compare(play)


def test_the_twin_agrees_on_thousands_of_positions(transcript):
    assert transcript.positions > 4_000


def test_games_that_are_only_descriptions_were_played_to_every_kind_of_end(transcript):
    seen = {what for slug, what in transcript.seen if slug not in GAMES}
    assert seen >= {"stuck", "won", "finish", "whole suit"}


@pytest.mark.parametrize("game", ORIGINALS, ids=str)
def test_each_game_was_compared_in_every_mode_and_state_and_by_every_action(transcript, game):
    actions = {"move", "undo", "redo", "restart", "rewind", "finish", "leave", "resume"}
    wanted = {*Mode, "playing", "stuck", "won", *actions, *(["mode"] if game.has_modes else [])}
    assert wanted - {what for slug, what in transcript.seen if slug == game.slug} == set()


def test_every_sentence_was_compared(transcript):
    said = "\n".join(transcript.sentences)

    def was_said(template):
        parts = re.split(r"(\{\w+\})", template)
        fields = {part: r"\d+" if part == "{count}" else ".+" for part in parts[1::2]}
        pattern = "".join(fields.get(part) or re.escape(part) for part in parts)
        return re.search(rf"(?<!\w){pattern}(?!\w)", said)

    templates = [
        text
        for key, text in SENTENCES.items()
        if key not in TWIN_ONLY | MOVES and not key.startswith("no_room")
    ]
    words = [*RANK_NAMES, *SUIT_NAMES.values(), *PILE_NOUNS.values()]
    assert [text for text in (*templates, *ROOM, *words) if not was_said(text)] == []


def changed_twin(package, file, rule, changed):
    for folder in ("web/static/rules", "web/static/play"):
        shutil.copytree(PACKAGE / folder, package / folder)
    shutil.copy(PACKAGE / "sentences.json", package)
    (package / "package.json").write_text('{"type": "module"}')
    path = package / "web/static" / file
    source = path.read_text(encoding="utf-8")
    assert rule in source
    path.write_text(source.replace(rule, changed), encoding="utf-8")
    return package


def compare_one_game(slug, package=PACKAGE):
    """It stops at the first difference, which a rare rule may take some rounds to show."""
    compare(lambda transcript: [play_round(transcript, GAMES[slug]) for _ in range(6)], package=package)


@pytest.mark.parametrize(
    ("slug", "owner", "name", "changed"),
    [
        ("canfield", moving, "REFILL_SOURCES", {"reserve": WASTE}),
        ("scorpion", objections, "_gap_objection", lambda position, move: None),
        ("freecell", automatic, "_is_safe", lambda position, card: True),
        ("canfield", stuck, "_MOST_POSITIONS", 2),
    ],
    ids=["refill", "placing", "building", "stuck"],
)
def test_a_rule_changed_in_python_is_noticed(monkeypatch, slug, owner, name, changed):
    monkeypatch.setattr(owner, name, changed)
    with pytest.raises(TwinDiffersError, match="differs from Python"):
        compare_one_game(slug)


@pytest.mark.parametrize(
    ("slug", "file", "rule", "changed"),
    [
        ("canfield", "rules/moving.js", "stock.slice(-turn).reverse()", "stock.slice(-turn)"),
        ("freecell", "rules/objections.js", "(cells + 1) *", "(cells + 2) *"),
        ("wood", "rules/automatic.js", "built.length ===", "built.length + 2 >="),
        ("wood", "rules/objections.js", '"gap_takes_waste"', '"gap_takes_king"'),
        ("wave-motion", "play/finish.js", "noChoice || headsARun", "noChoice"),
    ],
    ids=["stock", "placing", "building", "sentence", "finish"],
)
def test_a_rule_changed_in_the_twin_is_noticed(tmp_path, slug, file, rule, changed):
    package = changed_twin(tmp_path, file, rule, changed)
    with pytest.raises(TwinDiffersError, match="differs from Python"):
        compare_one_game(slug, package)


@pytest.mark.parametrize(("name", "usual"), [("MOST_POSITIONS", 64), ("MOST_CHOICES", 8)])
def test_both_stuck_searches_give_up_at_the_same_point(monkeypatch, tmp_path, name, usual):
    """Few games lie just at the real limits, so both sides get limits just at a stuck game's needs."""
    stuck_game = compare(play_canfield_until_stuck).game.play
    reached = list(stuck._explore(stuck_game.now, stuck_game.now.position.legal_moves(), with_stock=False))
    needed = len(reached) if name == "MOST_POSITIONS" else max(each.choices for each in reached)
    for limit, state in [(needed - 1, "playing"), (needed, "stuck")]:
        monkeypatch.setattr(stuck, f"_{name}", limit)
        package = changed_twin(tmp_path / state, "play/stuck.js", f"{name} = {usual};", f"{name} = {limit};")

        def reopen(transcript):
            transcript.begin(stuck_game.game, stuck_game.record.start, None)
            transcript.restore(stuck_game.record)

        assert view_of(compare(reopen, package=package).game)["state"] == state
