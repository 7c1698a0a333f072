"""What a reason can claim."""

from enum import IntEnum, auto


class Claim(IntEnum):
    """The key of a sentence in ``sentences.json``, which has them in this order."""

    # What the move, with the building that follows it, does at once.
    WINS = auto()
    FINISHES = auto()
    CLEARS_SUIT = auto()
    TURNS_UP = auto()
    TURNS_UP_DEEPEST = auto()
    TURNS_UP_LAST = auto()
    TURNS_UP_IN_SUIT = auto()
    TURNS_UP_OUT_OF_SUIT = auto()
    TURNS_UP_BY_GROUP = auto()
    TURNS_UP_BY_GAP = auto()
    REFILLS = auto()
    REFILLS_UNSEEN = auto()
    FREES_COLUMN_FOR = auto()
    FREES_COLUMN_FOR_KING = auto()
    FREES_COLUMN = auto()
    FREES_CELL = auto()
    SENDS_UP = auto()
    SENDS_UP_MANY = auto()
    JOINS = auto()
    JOINS_SUIT = auto()
    JOINS_OUT_OF_SUIT = auto()
    LENGTHENS = auto()
    JOINS_BEFORE_DEAL = auto()
    FILLS_TO_DEAL = auto()
    SHIFTS_STOCK = auto()

    # What it does to the free piles, where the game is to spend them and win them back.
    WINS_PILE_BACK = auto()
    RETURNS_RUN = auto()
    JOINS_RUNS = auto()
    FREE_TOWARD_BRIDGE = auto()
    FREE_ON_RUN = auto()
    FREE_UNDER_RUN = auto()
    COSTS_PILE_FOR_CARD = auto()
    COSTS_PILE_FOR_PAIR = auto()
    COSTS_PILE_FOR_CHAIN = auto()
    COSTS_PILE_FOR_RETURN = auto()
    COSTS_PILES = auto()
    COSTS_PILES_BY_WAY = auto()
    AFFORDS_PILE = auto()

    # What it allows next.
    UNCOVERS_TO_BUILD = auto()
    UNCOVERS_TO_MOVE = auto()
    UNCOVERS_PLACE = auto()
    UNCOVERS_PLACE_TO_TURN_UP = auto()
    UNCOVERS_TO_TURN_UP = auto()
    MAKES_PLACE = auto()
    MAKES_PLACE_TO_TURN_UP = auto()
    BRINGS_DOWN_PLACE = auto()
    OPENS_FOUNDATION = auto()

    # Where its plan leads.
    UNCOVERS_FOR_LATER = auto()
    DIGS = auto()
    PREPARES = auto()
    BORROWS_GAP = auto()
    LINE_CLEARS_SUIT = auto()
    LINE_TURNS_UP = auto()
    LINE_EMPTIES = auto()
    LINE_BUILDS = auto()
    LINE_PLAYS = auto()
    LINE_JOINS = auto()

    # What is good about the card that moves.
    SAFE = auto()
    SPARE = auto()
    BUILDS = auto()
    BRINGS_DOWN = auto()
    OTHERS_IN_RESERVE = auto()
    NEARLY_UP = auto()
    KING_FOR_GAP = auto()
    ONLY_A_GAP = auto()
    SAVES_FROM_WASTE = auto()
    SHRINKS = auto()
    CLEARS = auto()
    UNBLOCKS = auto()
    UNCOVERS = auto()

    # Why the stock, and not a card.
    NO_CARD_MOVES = auto()
    NO_CARD_GAINS = auto()
    TURNS_TO_BUILD = auto()
    TURNS_TO_PLAY = auto()
    DEALS = auto()
    DEALS_OVER_RUN = auto()
    LOOKS_FIRST = auto()
    KEEPS_GAP = auto()
    KEEPS_UNCOVERED = auto()
    KEEPS_NEARLY_UP = auto()
    KEEPS_LAST_COPY = auto()
    KEEPS_SUIT = auto()
    KEEPS_COLUMN = auto()
    KEEPS_DOWN = auto()
    KEEPS_FOUNDATION = auto()
    KEEPS_IN_REACH = auto()
    KEEPS_NEXT_PASS = auto()
    COMES_ROUND = auto()

    # As against the move that was played.
    KEEPS_OPEN = auto()
    RATED_ABOVE_PLAYED = auto()
    WINS_UNLIKE_PLAYED = auto()
    SURER_THAN_PLAYED = auto()

    # With nothing to point at.
    ONLY_CHOICE = auto()
    CLOSE = auto()
    RATED_HIGHER = auto()
    RATED_LOWER = auto()
    KEEPS_WIN = auto()
    PROVED_LOST = auto()
    UNDECIDED = auto()

    # With no move at all.
    WON = auto()
    NO_MOVE = auto()
    NO_PROGRESS = auto()
