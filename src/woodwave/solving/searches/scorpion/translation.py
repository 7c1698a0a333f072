"""Between the engine's states and moves and the search's."""

from woodwave.engine.moves import USE_STOCK
from woodwave.engine.playing import apply_move
from woodwave.engine.state import STATE, Rules, State, size
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.scorpion.board import COLUMNS, FIRST_FLOOR, NO_CARD, SPOTS, Board
from woodwave.solving.searches.suit_bits import carry, pile_holding, place_at


@helper
def load(rules: Rules, state: State, board: Board, stock: Words) -> int:
    """Fills in the board, and the stock from its top card. Returns the face-down cards."""
    for spot in range(SPOTS):
        board[spot] = NO_CARD
    face_down = 0
    for column in range(COLUMNS):
        pile, spot = rules.first_column + column, FIRST_FLOOR + column
        for row in range(size(state, pile)):
            card = place_at(state, pile, row)
            board[spot], spot = card, card
            face_down |= (row < state.hidden[pile]) << card
    for row in range(len(stock)):
        stock[row] = place_at(state, rules.stock, row)
    return face_down


@helper
def play_win(job: Job, path: Words, length: int) -> None:
    """The path has a card and a spot for each move, from its second row."""
    rules, state = job.solver.rules, local_record(STATE)
    copy_record(state, job.start)
    for depth in range(1, length + 1):
        card, spot = path[depth, 0], path[depth, 1]
        if card == NO_CARD:
            add_move(job, plain(USE_STOCK))
            apply_move(rules, state, plain(USE_STOCK))
        elif spot >= FIRST_FLOOR:
            carry(job, state, card, rules.first_column + spot - FIRST_FLOOR)
        else:
            carry(job, state, card, pile_holding(state, spot))
