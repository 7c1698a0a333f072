"""Each claim about a lost position is read back from its words, and held against a plain search."""

import re
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import accumulate, islice, pairwise

import numpy as np
import pytest

import woodwave
from tests.support.claims import free_piles
from tests.support.coached import open_games
from tests.support.exhaustive import reachable
from tests.support.positions import arranged
from tests.support.reviewed import moves_of, slipping
from woodwave.coaching.marking.losses import LOSS, explain_loss
from woodwave.coaching.marking.remarks import Remark
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.proofs.lines import search_within
from woodwave.coaching.reviews.asking import why_lost
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import MODES, encode, engine_move, move_of, rules_of
from woodwave.engine.moves import NO_MOVE
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.rules.position import Position
from woodwave.rules.sentences import CATALOGUE

MOST_POSITIONS = 150
CARD = r"(\w+ of \w+)"
BURIED = r"(?:, where it buries (\d+ cards|the \w+ of \w+))"


def names(cards):
    return [card.name for card in cards]


def total(position, piles):
    return sum(len(position[pile]) for pile in piles)


def never_leaves(start, reached, _mode, card, place, buried):
    [pile] = [pile for pile in start.game.piles if start.game.pile_name(pile) == place]
    depths = (depth for depth, name in enumerate(names(start[pile])) if name == card)
    depth = max(at for at in depths if all(each[pile][: at + 1] == start[pile][: at + 1] for each in reached))
    assert (
        not buried or buried == f"{depth} cards" or buried.removeprefix("the ") in names(start[pile][:depth])
    )


def never_joins(start, reached, _mode, card, below):
    columns = {each[pile] for each in reached for pile in start.game.columns}
    assert all((below, card) not in pairwise(names(cards)) for cards in columns)


def reserves_keep(start, reached, mode, least, now):
    assert total(end_of_the_line(start, mode)[0], start.game.reserves) == int(least)
    counts = [total(each, start.game.reserves) for each in reached]
    assert (int(least), int(now)) == (min(counts), counts[0])


def go_up(start, reached, mode, most):
    counts = [total(each, start.game.foundations) for each in reached]
    assert int(most or 0) == max(counts) - counts[0]
    assert total(end_of_the_line(start, mode)[0], start.game.foundations) == max(counts)


def suits_go_up(start, reached, mode, most):
    go_up(start, reached, mode, 13 * int(most or 0))


def line_after(sight, move=None):
    loss = np.zeros(1, LOSS)[0]
    loss["rules"], loss["mode"] = rules_of(sight.game), MODES[sight.mode]
    loss["state"], loss["is_proved"] = encode(sight.stand_in), True
    loss["move"] = engine_move(sight.game, move) if move else NO_MOVE
    explain_loss(loss)
    return [move_of(sight.game, each) for each in loss["remarks"]["line"][: loss["remarks"]["line_length"]]]


def end_of_the_line(start, mode):
    line = line_after(Sight(start.game, start.base, mode, start.piles, ()))
    return reduce(lambda position, move: play_turn(position, move, mode)[0], line, start), len(line)


def runs_out(start, _reached, mode, length, stuck):
    end, moves = end_of_the_line(start, mode)
    assert (end.legal_moves(), moves) == ([], 1 if length == "one" else int(length))
    if stuck:
        assert int(stuck) == total(end, start.game.reserves)
        assert all(end[pile] for pile in start.game.columns)


def no_move(start, _reached, _mode):
    assert not start.legal_moves()


CLAIMS = {
    rf"he {CARD} can never leave (the \w+|[a-z ]+\d){BURIED}?": never_leaves,
    rf"the {CARD} can never get onto the {CARD}": never_joins,
    r"at least (\d+) of their (\d+) cards": reserves_keep,
    r"(?:At most (\d+)|No) more cards? can ever go up": go_up,
    r"(?:At most (\d+)|No) more suits? can ever be finished": suits_go_up,
    r"runs out after (\w+) moves?(?:, with no pile empty and (\d+) cards stuck)?": runs_out,
    r"No move is left": no_move,
}


def check_claims(start, reached, mode):
    """Returns the kinds of claim that were made."""
    words = why_lost(Sight(start.game, start.base, mode, start.piles, ()))
    claims = [(check, found) for claim, check in CLAIMS.items() if (found := re.search(claim, words))]
    for check, found in claims:
        check(start, reached, mode, *found.groups())
    return Counter(check for check, _ in claims)


def last_positions(game, number):
    """The end of a careless game, last first, with no card face down."""
    deal = woodwave.deal(game, number)
    deal = replace(deal, hidden=(0,) * len(deal.hidden))
    mode = deal.game.default_mode
    positions = [build(deal, mode)[0]]
    for move in moves_of(slipping(beginner, number, 0.1), deal):
        positions.append(play_turn(positions[-1], move, mode)[0])
    return positions[:-10:-2]


@pytest.mark.parametrize(
    ("game", "deals", "expected"),
    [
        ("wave-motion", 6, {never_leaves, runs_out, no_move}),
        ("flow", 15, {never_leaves, runs_out}),
        ("freecell", 6, {never_leaves, go_up}),
        ("scorpion", 4, {never_joins}),
        ("canfield", 3, {never_leaves, go_up}),
        ("wood", 6, {never_leaves, go_up}),
        ("blondes-and-brunettes", 3, {never_leaves}),
    ],
)
def test_every_claim_holds_in_every_position_that_can_follow(game, deals, expected):
    checked = Counter()
    for number in range(1, deals + 1):
        for start in last_positions(game, number):
            mode = start.game.default_mode
            reached = list(islice(reachable(start, mode, build_first=False), MOST_POSITIONS))
            if len(reached) == MOST_POSITIONS or any(each.won for each in reached):
                break
            claims = check_claims(start, reached, mode)
            assert claims, str(start)
            checked += claims
    assert set(checked) >= expected


@pytest.mark.parametrize(
    ("sevens_up", "mode", "locked"), [(3, "always", True), (2, "always", False), (3, "safe", False)]
)
def test_a_reserve_is_locked_once_its_last_foundation_needs_a_card_from_under_it(sevens_up, mode, locked):
    piles = {f"f{number}": "5H 6S 7D" if number <= sevens_up else "5H" for number in range(1, 5)}
    piles |= {"t1": "9C", "t2": "TH"}
    words = why_lost(Sight.of(arranged("wood", base="5", r1="6C 7H", **piles), Mode(mode)))
    assert ("7 of hearts can never leave the reserve: any foundation" in words) == locked
    assert ("first needs the 6 of clubs, which lies under it" in words) == locked


@pytest.mark.parametrize(
    ("first", "gained"),
    [("9H 3D", "No more suits can ever be finished"), ("2D AS", "At most 1 more suit can ever be finished")],
)
def test_where_suits_go_up_whole_it_is_suits_that_are_counted(first, gained):
    piles = {f"t{number}": "5C 5C KC" for number in range(1, 11)}
    piles |= {"t1": first, "t2": "9C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "t3": "5C AC KH QH", "t4": "2C KD"}
    words = why_lost(Sight.of(arranged("spider", **piles), Mode.OFF))
    assert words.endswith(f"{gained}.")
    assert "buries the ace" not in words


def test_a_search_that_is_too_large_claims_nothing_of_any_card():
    words = why_lost(Sight.of(woodwave.deal("freecell", 1), Mode.SAFE), parse_move("t1-c1"))
    assert words == f"This fills an empty cell, leaving 3. {CATALOGUE['remarks']['unexplained']}"


def test_a_losing_move_in_wave_motion_is_shown_running_out_however_long_that_takes():
    position, lengths, for_good = woodwave.deal("wave-motion", 2), [], 0
    for winning in search_within(position, Mode.SAFE, 1).moves:
        sight = Sight.of(position, Mode.SAFE)
        for move in {move.source: move for move in position.legal_moves()}.values():
            if not search_within(after := position.play(move), Mode.SAFE, 1).moves and not after.won:
                line, words = line_after(sight, move), why_lost(sight, move)
                assert not reduce(Position.play, line, after).legal_moves()
                assert f"after {len(line)} moves" in words or len(line) < 2
                lengths.append(len(line))
                if "you can never win" in words:
                    for_good += 1
                    passed = accumulate(line, Position.play, initial=after)
                    nearby = islice(reachable(after, Mode.SAFE), 20)
                    assert max(map(free_piles, (*passed, *nearby))) < free_piles(position)
        position = position.play(winning)
    assert max(lengths) > 10
    assert for_good


def test_each_remark_has_its_sentence():
    assert list(CATALOGUE["remarks"]) == [remark.name.lower() for remark in Remark]


def test_every_claim_holds_in_a_random_game():
    checked = Counter()
    for game in islice(open_games(), 60):
        mode = game.default_mode
        reached = list(islice(reachable(start := build(woodwave.deal(game, 1), mode)[0], mode), 40))
        if len(reached) < 40 and not any(each.won for each in reached):
            checked += check_claims(start, reached, mode)
    assert len(checked) > 3
