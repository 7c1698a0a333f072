"""Plays a deal well, and notes the decisions on the way."""

from collections.abc import Iterator

from tools.practice_positions.examining import PUZZLE_LENGTHS, Decision, by_estimate, by_proof, spends_piles
from woodwave.coaching import estimates
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.proofs.lines import glance
from woodwave.coaching.sight import Sight, has_seen_stock
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

# Outside these, the game is as good as settled.
_LEAST_CHANCE, _MOST_CHANCE = 0.08, 0.98
_MOVES_BETWEEN_LOOKS = 8
_MOVES_APART = 5
# With more empty places than this, nearly every move wins.
_MOST_ROOM = 3


def decisions_in(game: Game, number: int) -> Iterator[Decision]:
    """They lie some moves apart, so that no two are nearly the same."""
    position, _ = build(deal(game, number), game.default_mode)
    return _in_coachs_game(position) if game.hides_cards else _in_winning_line(position)


def _in_coachs_game(position: Position) -> Iterator[Decision]:
    mode, seen, made, next_at = position.game.default_mode, False, 0, 0
    while not (sight := Sight.of(position, mode, stock_seen=seen)).is_known:
        if not (move := estimates.best_move(sight)):
            return
        is_look = made % _MOVES_BETWEEN_LOOKS == 0
        if is_look and not _LEAST_CHANCE < estimates.chance_after(sight, move) < _MOST_CHANCE:
            return
        if made >= next_at and _is_a_choice(sight, move) and (decision := by_estimate(sight)):
            yield decision
            next_at = made + _MOVES_APART
        position, _ = play_turn(position, move, mode)
        seen, made = has_seen_stock(position, seen), made + 1


def _is_a_choice(sight: Sight, move: Move) -> bool:
    """Weighing every move is dear. It is worth it where the beginner differs, or a play could be missed."""
    return move != beginner(sight) or (not move.uses_stock and sight.game.description.has_waste)


def _in_winning_line(position: Position) -> Iterator[Decision]:
    mode, next_at = position.game.default_mode, 0
    line, positions = glance(position, mode).moves, [position]
    for move in line:
        positions.append(play_turn(positions[-1], move, mode)[0])
    room = [sum(not each[pile] for pile in (*each.game.cells, *each.game.columns)) for each in positions]
    for place in range(len(line)):
        sight = Sight.of(positions[place], mode)
        end = next((later for later in range(place + 1, len(room)) if room[later] >= room[place]), place + 1)
        has_length = end - place in PUZZLE_LENGTHS or not spends_piles(sight)
        if place < next_at or room[place] > _MOST_ROOM or not has_length:
            continue
        if decision := by_proof(sight, line[place : min(end, place + PUZZLE_LENGTHS[-1])]):
            yield decision
            next_at = place + _MOVES_APART
