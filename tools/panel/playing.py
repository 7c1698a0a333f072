"""One player's game. They think on a copy of the table from which the hidden cards are gone."""

import numpy as np

from tools.panel.judging import (
    OVERLOOKED,
    appeal_in,
    cards_in_place,
    hide_cards,
    is_obvious,
    list_choices,
    move_in,
    new_choice,
    shows_new_card,
    sort_choices,
    worth,
)
from tools.panel.tastes import DICE, LOOK_AHEAD, SLIPS, WHIM, roll
from woodwave.engine.hashing import digest
from woodwave.engine.moves import MOST_MOVES, USE_STOCK, Moves, is_won, source_of, target_of
from woodwave.engine.playing import build, play_turn
from woodwave.engine.state import MOST_CARDS, STATE, Rules, State, States
from woodwave.solving.kernel.compiler import compiled, helper, plain
from woodwave.solving.kernel.words import Words

MOST_TURNS = 500
WON = MOST_CARDS + 1
_TURNS_A_POINT = 10

# The tables in a player's mind: the one that they see, and those one and two moves on. Then the real one.
_SEEN, _AFTER_ONE, _AFTER_TWO, _REAL = range(4)
_FIRST_MOVES_TRIED, _SECOND_MOVES_TRIED, _MOST_OBVIOUS_MOVES = 6, 3, 12
_THOUGHT_THROUGH, _WINNING, _DEAD_END = 1_000_000, 100_000, 1_000
_MEMORY = 1024


@compiled
def play_game(rules: Rules, start: State, mode: int, who: Words, luck: int, log: Words) -> int:
    """The player's score: the cards in place at the end, or for a win ``WON`` or more, the sooner the more.

    Their moves go into ``log``. They never return to a position.
    """
    tables = np.empty(_REAL + 1, STATE)
    moves, choices = np.empty(MOST_MOVES, np.int32), np.empty((_REAL, MOST_MOVES), np.int64)
    visited = np.zeros(_MEMORY, np.int64)
    player = who.copy()
    player[DICE] += luck * 1_000_003
    tables[_REAL] = start
    build(rules, tables[_REAL], mode)
    for turn in range(MOST_TURNS):
        tables[_SEEN] = tables[_REAL]
        hide_cards(rules, tables[_SEEN])
        for index in range(_think(rules, tables, mode, player, moves, choices)):
            move = move_in(choices[_SEEN, index])
            tables[_AFTER_ONE] = tables[_REAL]
            play_turn(rules, tables[_AFTER_ONE], move, mode)
            if _visit(visited, digest(rules, tables[_AFTER_ONE])):
                tables[_REAL] = tables[_AFTER_ONE]
                log[turn] = move
                break
        else:
            break
        if is_won(rules, tables[_REAL]):
            return WON + (MOST_TURNS - turn) // _TURNS_A_POINT
    return WON if is_won(rules, tables[_REAL]) else cards_in_place(rules, tables[_REAL])


@helper
def _visit(visited: Words, position: int) -> bool:
    """Remembers the position, and says whether it is new."""
    slot = position & _MEMORY - 1
    while visited[slot] and visited[slot] != position:
        slot = slot + 1 & _MEMORY - 1
    is_new = not visited[slot]
    visited[slot] = position
    return is_new


@helper
def _think(rules: Rules, tables: States, mode: int, player: Words, moves: Moves, choices: Words) -> int:
    """Puts the player's moves in ``choices[_SEEN]``, in the order in which they would make them."""
    seen, mine = tables[_SEEN], choices[_SEEN]
    listed = list_choices(rules, seen, player, moves, mine)
    for index in range(listed):
        move, appeal = move_in(mine[index]), appeal_in(mine[index]) + 1 + roll(player, player[WHIM])
        if move != USE_STOCK:
            mine[index] = new_choice(
                OVERLOOKED if roll(player, plain(1024)) < player[SLIPS] else appeal, move
            )
    sort_choices(mine, listed)
    if not player[LOOK_AHEAD] or not listed:
        return listed
    first, tried = move_in(mine[0]), 0
    obvious = is_obvious(rules, seen, first)
    for index in range(min(listed, _FIRST_MOVES_TRIED)):
        move = move_in(mine[index])
        if move == USE_STOCK:
            break
        # An obvious move is weighed only against those that it would rule out.
        if not obvious or source_of(move) == source_of(first) or target_of(move) == target_of(first):
            mine[tried], mine[index] = mine[index], mine[tried]
            tried += 1
    for index in range(tried if tried > 1 else 0):
        move = move_in(mine[index])
        outlook = _outlook(rules, tables, mode, player, moves, choices, move)
        mine[index] = new_choice(_THOUGHT_THROUGH + outlook + appeal_in(mine[index]) // 8, move)
    sort_choices(mine, listed)
    return listed


@helper
def _outlook(
    rules: Rules, tables: States, mode: int, player: Words, moves: Moves, choices: Words, move: int
) -> int:
    """The worth of the best table that the player can see this move leading to."""
    tables[_AFTER_ONE] = tables[_SEEN]
    listed = _imagine(rules, tables[_AFTER_ONE], mode, player, moves, choices[_AFTER_ONE], move)
    best = _prospect(rules, tables[_AFTER_ONE], player, listed)
    for index in range(min(listed, _SECOND_MOVES_TRIED) if player[LOOK_AHEAD] > 1 else 0):
        second = move_in(choices[_AFTER_ONE, index])
        if second != USE_STOCK:
            tables[_AFTER_TWO] = tables[_AFTER_ONE]
            left = _imagine(rules, tables[_AFTER_TWO], mode, player, moves, choices[_AFTER_TWO], second)
            best = max(best, _prospect(rules, tables[_AFTER_TWO], player, left))
    return best


@helper
def _imagine(
    rules: Rules, table: State, mode: int, player: Words, moves: Moves, choices: Words, move: int
) -> int:
    """Plays the move and the obvious ones that it frees. Lists the choices there, and returns how many."""
    listed = 0
    for _ in range(1 + _MOST_OBVIOUS_MOVES):
        play_turn(rules, table, move, mode)
        listed = list_choices(rules, table, player, moves, choices)
        move = move_in(choices[0])
        if not listed or not is_obvious(rules, table, move):
            break
    return listed


@helper
def _prospect(rules: Rules, table: State, player: Words, choices_left: int) -> int:
    if is_won(rules, table):
        return _WINNING
    stuck = not choices_left and not shows_new_card(rules, table)
    return worth(rules, table, player) - _DEAD_END * stuck
