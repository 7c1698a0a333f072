"""The merge rule, on histories that grow by random commands and pass between devices."""

from dataclasses import replace
from functools import reduce
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.winning_lines import WINNING_LINES
from woodwave.play import lines
from woodwave.play.commands import Command, Control, apply
from woodwave.play.lines import Lines, begins
from woodwave.play.merge import absorb, merge
from woodwave.play.record import DamagedRecordError, has_moves
from woodwave.play.saved_game import Outcome
from woodwave.play.start import Start
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move

DEAL, MODE, LINE = WINNING_LINES["wave-motion"]


def do(game, *actions, now=0):
    for action in actions:
        parsed = action if isinstance(action, Control) else parse_move(str(action))
        game = apply(game, Command(parsed, game.revision, f"{game.revision} {action}"), now)
    return game


DEALT = Start(GAMES["wave-motion"], DEAL, Mode(MODE)).begin("game", now=0)
NEARLY_WON = do(DEALT, *LINE[:-3])


def three_devices(seed, skews=(0, 0, 0)):
    """Their histories of one game, and every line that was ever on a table."""
    chance, games, played = Random(seed), [NEARLY_WON] * 3, set()
    for turn in range(chance.randint(1, 30)):
        device, roll = chance.randrange(3), chance.random()
        game, now = games[device], 10**9 + turn + skews[device]
        if roll < 0.1:
            game = absorb(game, chance.choice(games))
        elif roll < 0.2:
            game = game.closed(now)
        elif roll < 0.3:
            game = game.helped(chance.choice(["hint", "verdict"]))
        elif roll < 0.55 or not (moves := game.play.now.position.legal_moves()):
            game = do(game, Control.UNDO, now=now)
        else:
            game = do(game, chance.choice(moves[:4]), now=now)
        games[device] = game
        played.add(game.play.record.steps)
    return games, played


seeds = given(st.integers(0, 10**6))


@seeds
def test_the_order_of_merging_changes_nothing(seed):
    games, _ = three_devices(seed)
    a, b, c = games
    assert merge(a, b) == merge(b, a)
    assert len({reduce(merge, order) for order in permutations(games)} | {merge(a, merge(b, c))}) == 1


@seeds
def test_merging_twice_changes_nothing(seed):
    (a, b, _), _ = three_devices(seed)
    merged = merge(a, b)
    assert merge(merged, a) == merge(merged, b) == merge(merged, merged) == merged
    absorbed = absorb(a, b)
    assert absorb(absorbed, b) is absorbed
    assert absorb(absorbed, a) is absorbed


@seeds
def test_every_line_is_kept_and_a_win_beats_anything_else(seed):
    games, played = three_devices(seed)
    merged = reduce(merge, games)
    assert all(any(begins(kept, line) for kept in merged.all_lines()) for line in played)
    assert merged.is_won == any(game.is_won for game in games)


@settings(max_examples=50)
@seeds
def test_no_devices_clock_decides_anything(seed):
    def outcome(skews):
        merged = reduce(merge, three_devices(seed, skews)[0])
        result = merged.result and replace(merged.result, at=0)
        return merged.play, merged.other_lines, result, merged.help, merged.is_open

    assert outcome((0, 0, 0)) == outcome((10**8, -(10**8), 0)) == outcome((-(10**8), 0, 10**8))


def test_the_random_histories_cover_wins_losses_and_divergence():
    merged = [reduce(merge, three_devices(seed)[0]) for seed in range(60)]
    assert {game.result and game.result.outcome for game in merged} >= {None, Outcome.WON, Outcome.GIVEN_UP}
    assert sum(bool(game.other_lines) for game in merged) > 30


def test_a_later_state_wins_over_its_own_past():
    given_up = NEARLY_WON.closed(now=5)
    resumed = do(given_up, Control.RESUME, now=1)
    undone = do(resumed, Control.UNDO)
    assert merge(NEARLY_WON, given_up).result.outcome is Outcome.GIVEN_UP
    assert (merge(given_up, resumed).result, merge(given_up, resumed).is_open) == (None, True)
    assert merge(resumed, undone).play == undone.play


def test_an_unaided_win_stays_unaided_and_help_before_any_win_is_shared():
    helped = NEARLY_WON.helped("hint")
    assert merge(do(helped, *LINE[-3:]), do(NEARLY_WON, *LINE[-3:])).help == set()
    assert merge(helped, do(NEARLY_WON, LINE[-3])).help == {"hint"}


def test_a_table_finds_its_revision_stale_when_a_merge_changes_the_cards():
    low, high = sorted(
        (do(DEALT, move) for move in ("r1-t1", "r2-t1")), key=lambda game: game.play.record.steps
    )
    assert (absorb(low, high).play, absorb(low, high).revision) == (high.play, 2)
    assert (absorb(high, low).play, absorb(high, low).revision) == (high.play, 1)


@given(st.lists(st.lists(st.sampled_from(["s", "t1-t2", "auto:off"]), max_size=5).map(tuple), max_size=8))
def test_lines_are_stored_without_loss_or_repetition(given_lines):
    wanted = {
        line
        for line in given_lines
        if has_moves(line) and not any(begins(other, line) for other in set(given_lines) - {line})
    }
    assert list(Lines(Lines.of(given_lines).text)) == sorted(wanted)


def test_past_the_limit_the_shortest_lines_go(monkeypatch):
    monkeypatch.setattr(lines, "MOST_KEPT_STEPS", 5)
    assert list(Lines.of([("a",), ("b", "b"), ("c", "c", "c")])) == [("b", "b"), ("c", "c", "c")]


@pytest.mark.parametrize("text", ["s", "1\ns", "0", "-1\ns", "0\n" + "s\n" * 20_000 + "s"], ids=range(5))
def test_lines_that_cannot_be_read_are_damage(text):
    with pytest.raises(DamagedRecordError):
        list(Lines(text))


@seeds
def test_what_is_stored_does_not_depend_on_the_order_of_arrival(seed):
    def stored(order):
        game = reduce(absorb, order)
        return game.play.record, game.result, game.is_open, game.commands_made, frozenset(game.side_lines())

    assert len({stored(order) for order in permutations(three_devices(seed)[0])}) == 1


def test_a_loss_stands_though_a_merge_has_raised_the_other_sides_revision():
    a, b, c = (do(DEALT, move) for move in ("r1-t1", "r2-t1", "r3-t1"))
    assert {reduce(absorb, order).is_open for order in permutations([a.closed(now=1), b, c])} == {False}
