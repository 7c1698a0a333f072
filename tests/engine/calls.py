"""The engine's helpers, made callable from Python."""

from woodwave.engine.dealing import deal_into
from woodwave.engine.hashing import digest
from woodwave.engine.moves import is_won, list_moves
from woodwave.engine.playing import play_turn
from woodwave.solving.kernel.compiler import compiled


@compiled
def look(rules, state, moves, distinct):
    return list_moves(rules, state, moves, distinct), is_won(rules, state), digest(rules, state)


@compiled
def play(rules, state, move, mode):
    play_turn(rules, state, move, mode)


@compiled
def make_deal(rules, state, number):
    deal_into(rules, state, number)
