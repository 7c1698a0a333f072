"""Checks what a reason claims against the real position, by the rules and with none of the reasons' code."""

from collections import Counter
from itertools import dropwhile, pairwise

from woodwave.coaching.reasons.claims import Claim
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import STOCK, WASTE, Kind

ABOUT_USING_THE_STOCK = {
    *("no_card_moves", "no_card_gains", "turns_to_build", "turns_to_play", "deals", "deals_over_run"),
    "looks_first",
}
ABOUT_LEAVING_A_CARD = {
    *("keeps_uncovered", "keeps_nearly_up", "keeps_last_copy", "keeps_suit", "keeps_column", "keeps_down"),
    *("keeps_foundation", "keeps_in_reach", "keeps_next_pass", "comes_round"),
}


class Witness:
    """Has a method for each claim about the table, which says whether it holds."""

    def __init__(self, position, mode, plan, fact):
        self.start, self.game, self.mode, self.plan = position, position.game, mode, plan
        self.move = plan[0]
        self.moved = position.play(self.move)
        self.after, self.building = play_turn(position, self.move, mode)
        self.claim, self.card, self.other, self.pile, self.count, self.by_colour = fact

    def agrees(self):
        spots = [spot for spot in (self.card, self.other) if spot]
        in_place = all(self.start[spot.pile][spot.depth] == spot.card for spot in spots)
        name = self.claim.name.lower()
        if name in ABOUT_USING_THE_STOCK and self.move != USE_STOCK:
            return False
        if name in ABOUT_LEAVING_A_CARD and self.move != USE_STOCK and self.is_moved(self.card):
            return False
        return in_place and getattr(self, name)()

    def played(self, turns):
        """Each move of so many turns, automatic ones included, with the position before it."""
        position = self.start
        for planned in self.plan[:turns]:
            for move in (planned, *play_turn(position, planned, self.mode)[1]):
                yield position, move
                position = position.play(move)

    def journeys(self, turns):
        """The moves of the named card in those turns."""
        return [
            (position, move)
            for position, move in self.played(turns)
            if move.count and position[move.source][-move.count] == self.card.card
        ]

    def targets(self, position, spot):
        count = len(position[spot.pile]) - spot.depth
        if count < 1 or position[spot.pile][spot.depth] != spot.card:
            return []
        return [
            move.target for move in position.legal_moves() if (move.source, move.count) == (spot.pile, count)
        ]

    def goes_on(self, position, spot, card):
        return any(position[target][-1:] == (card,) for target in self.targets(position, spot))

    def goes_up(self, position, spot):
        return any(target.kind is Kind.FOUNDATION for target in self.targets(position, spot))

    def is_moved(self, spot):
        return (spot.pile, spot.depth) == (self.move.source, len(self.start[spot.pile]) - self.move.count)

    def is_uncovered(self, spot):
        return len(self.start[spot.pile]) > spot.depth + 1 == len(self.moved[spot.pile])

    def empties(self, turns):
        return any(
            move.source == self.pile and move.count == len(position[self.pile])
            for position, move in self.played(turns)
        )

    def shows(self, turns):
        hidden = self.start.visible(self.pile).count(None)
        return hidden and any(len(at.play(move)[self.pile]) <= hidden for at, move in self.played(turns))

    def in_play(self):
        return [
            (card, pile, depth)
            for pile in self.game.piles
            if pile.kind is not Kind.FOUNDATION
            for depth, card in enumerate(self.start[pile])
        ]

    def not_up(self):
        up = Counter(card for pile in self.game.foundations for card in self.start[pile])
        return Counter(self.game.pack) - up

    def has_builder(self, card):
        """One that is not of the base rank, which can always go straight up."""
        order, base = self.game.column_order, self.start.base
        return any(order.allows(each, card, base) and each.rank != base for each in self.not_up())

    def is_like(self, one, other):
        return (one.rank, one.red) == (other.rank, other.red) if self.by_colour else one == other

    def rest_is_buried(self, spot):
        rest = [each for each in self.in_play() if each != spot and self.is_like(each[0], spot.card)]
        return rest and all(pile.kind == "r" and depth < len(self.start[pile]) - 1 for _, pile, depth in rest)

    def is_one_short(self, card):
        level = (card.rank - self.start.base) % 13
        on_the_way = [cards for pile in self.game.foundations if len(cards := self.start[pile]) == level - 1]
        in_suit = self.game.foundation_order.in_suit
        return any(
            not cards or (cards[-1].suit == card.suit if in_suit else cards[-1].red == card.red)
            for cards in on_the_way
        )

    def card_moves(self):
        return [move for move in self.start.legal_moves() if move != USE_STOCK]

    def next_from_the_stock(self):
        moves = list(self.played(len(self.plan)))
        later = dropwhile(lambda each: each[1] != USE_STOCK, moves)
        for position, move in (each for each in later if each[1] != USE_STOCK):
            return move.target if (move.source, position[WASTE][-1:]) == (WASTE, (self.card.card,)) else None
        return None

    def follows_suit(self, position, move):
        card, below = position[move.source][-move.count], position[move.target][-1:]
        return bool(below) and DOWN_IN_SUIT.allows(card, below[0], position.base)

    def lands_on_other(self):
        on_top = (self.move.target, len(self.start[self.move.target]) - 1)
        return self.is_moved(self.card) and self.other[1:] == on_top

    def run_made(self, order):
        links = "".join(
            "+" if below and order.allows(card, below, self.start.base) else " "
            for below, card in pairwise(self.moved.visible(self.move.target))
        )
        return len(links[: self.other.depth].split(" ")[-1] + links[self.other.depth :].split(" ")[0]) + 1

    def turning_brings(self, spot, *, without_top):
        """Each card of the waste and the stock stands for itself by its number, and the stock is turned."""
        waste = list(range(len(self.start[WASTE])))
        stock = list(range(len(waste), len(waste) + len(self.start[STOCK])))
        wanted = spot.depth if spot.pile == WASTE else stock[::-1][spot.depth]
        waste, turn = waste[: len(waste) - without_top], self.game.description.stock.turn
        for _ in range(3 * len(self.game.pack)):
            if waste[-1:] == [wanted]:
                return True
            if stock:
                waste, stock = waste + stock[:turn], stock[turn:]
            elif self.game.redeals:
                waste, stock = [], waste
        return False

    def lies_on_hidden(self, spot):
        return self.start.hidden_in(spot.pile) == spot.depth > 0

    def is_on_the_waste(self, spot):
        return spot[1:] == (WASTE, len(self.start[WASTE]) - 1)

    def gap_takers(self, position, column):
        """The moves there, but for take-backs and those of a whole column."""
        return [
            move
            for move in position.legal_moves()
            if move.target == column
            and not move.is_take_back
            and (move.source.kind != "t" or move.count < len(position[move.source]))
        ]

    def takes_only_kings(self):
        return self.game.description.columns.gap == "king" and self.start.base == 1

    def piles_gained(self):
        return free_piles(self.after) - free_piles(self.start)

    def ways_back(self):
        """For each way on to a first pile won back: the piles spent, the free cards, and the last move.

        One way is the plan. Others leave it at any point for free moves alone.
        """
        spent, free_cards, position = 0, [], self.start
        for move in self.plan:
            after, card = position.play(move), position[move.source][-move.count]
            gain = free_piles(after) - free_piles(position)
            if gain > 0:
                yield spent, free_cards, card, move
                return
            spent -= gain
            free_cards = free_cards + [card] * (not gain and move.source.kind == "r")
            for cards, bridge, last in _ways_by_free_moves(position := after, set()):
                yield spent, free_cards + cards, bridge, last

    def wins_back(self, spent, fits=lambda _cards, move: move.source.kind == "r"):
        ways = (way for way in self.ways_back() if (way[0], way[2]) == (spent, self.card.card))
        return self.piles_gained() == -1 and any(fits(cards, move) for _, cards, _, move in ways)

    # The claims

    def wins(self):
        return self.after.won

    def finishes(self):
        moves = finishing_moves(Moment(0, self.start, self.mode, 0, ()))
        return moves[0] == self.move and len(moves) == self.count > 1

    def clears_suit(self):
        return any(len(self.moved[pile]) - len(self.start[pile]) == 13 for pile in self.game.foundations)

    def turns_up(self):
        return self.shows(1)

    def turns_up_deepest(self):
        others = [self.start.hidden_in(column) for column in self.game.columns if column != self.pile]
        return self.turns_up() and self.start.hidden_in(self.pile) > max(others, default=0)

    def turns_up_last(self):
        return self.turns_up() and self.start.hidden_in(self.pile) == 1

    def turns_up_in_suit(self):
        return self.turns_up() and self.is_moved(self.card) and self.follows_suit(self.start, self.move)

    def turns_up_out_of_suit(self):
        return self.turns_up() and self.lands_on_other() and not self.follows_suit(self.start, self.move)

    def turns_up_by_group(self):
        group = self.start[self.pile][-self.count :]
        is_run = self.game.column_order.run_length(group, self.start.base) == self.count
        return self.turns_up() and self.move.count == self.count and not is_run

    def turns_up_by_gap(self):
        return self.turns_up() and self.is_moved(self.card) and not self.start[self.move.target]

    def refills(self):
        return self.empties(1) and any(
            at.play(move)[self.pile] == (self.card.card,) for at, move in self.played(1)
        )

    def refills_unseen(self):
        return self.empties(1) and len(self.after[STOCK]) < len(self.start[STOCK])

    def frees_column(self):
        return self.empties(1) and not self.after[self.pile]

    def frees_column_for(self):
        return self.frees_column() and self.pile in self.targets(self.after, self.card)

    def frees_column_for_king(self):
        return self.frees_column() and self.takes_only_kings()

    def frees_cell(self):
        return self.pile.kind is Kind.CELL and self.start[self.pile] and not self.after[self.pile]

    def sends_up(self):
        sent = [at[move.source][-1] for at, move in list(self.played(1))[1:]]
        return self.card.card in sent and self.count <= len(sent)

    def sends_up_many(self):
        return self.sends_up() and self.count > 1

    def joins(self):
        return self.lands_on_other() and self.run_made(self.game.column_order) == self.count

    def joins_suit(self):
        return self.lands_on_other() and self.run_made(DOWN_IN_SUIT) == self.count > 1

    def joins_out_of_suit(self):
        return self.lands_on_other() and not self.follows_suit(self.start, self.move)

    def lengthens(self):
        source, base = tuple(filter(None, self.start.visible(self.card.pile))), self.start.base
        return self.lands_on_other() and any(
            order.run_length(source, base) < self.run_made(order) == self.count
            for order in (DOWN_IN_SUIT, self.game.column_order)
        )

    def joins_before_deal(self):
        if self.plan[1:2] != (USE_STOCK,):
            return False
        dealt = self.moved.play(USE_STOCK)
        is_covered = (
            len(dealt[STOCK]) < len(self.moved[STOCK])
            and dealt[self.other.pile] != self.moved[self.other.pile]
        )
        return self.lands_on_other() and is_covered

    def fills_to_deal(self):
        is_barred = self.start[STOCK] and USE_STOCK not in self.start.legal_moves()
        return (
            is_barred
            and self.move.target == self.pile
            and not self.start[self.pile]
            and USE_STOCK in self.plan
        )

    def shifts_stock(self):
        before, after = (self.turning_brings(self.other, without_top=taken) for taken in (False, True))
        return self.is_moved(self.card) and self.is_on_the_waste(self.card) and after and not before

    def wins_pile_back(self):
        return self.is_moved(self.card) and self.move.source.kind == "r" and self.piles_gained() > 0

    def returns_run(self):
        return self.lands_on_other() and not self.after[self.move.source] and self.piles_gained() > 0

    def joins_runs(self):
        is_emptied = self.move.source == self.pile and not self.after[self.pile]
        return self.lands_on_other() and is_emptied and self.piles_gained() >= 0

    def free_toward_bridge(self):
        bridges = (bridge for _, bridge, _ in _ways_by_free_moves(self.after, set()))
        is_under = self.is_moved(self.card) and self.other.pile == self.card.pile
        return is_under and self.piles_gained() == 0 and self.other.card in bridges

    def free_on_run(self):
        return self.lands_on_other() and self.piles_gained() == 0

    def free_under_run(self):
        takes_gap = self.is_moved(self.card) and not self.start[self.move.target]
        follows = self.other.depth == 0 and self.move.target in self.targets(self.after, self.other)
        return takes_gap and follows and self.piles_gained() == 0

    def costs_pile_for_card(self):
        return self.wins_back(1, lambda cards, move: not cards and move.source.kind == "r")

    def costs_pile_for_pair(self):
        one, other = self.card.card, self.other.card
        touch = one.suit == other.suit and abs(one.rank - other.rank) == 1
        return touch and self.wins_back(1, lambda cards, _: cards == [other])

    def costs_pile_for_chain(self):
        return self.wins_back(1)

    def costs_pile_for_return(self):
        return self.wins_back(1, lambda _, move: move.target.kind == "r")

    def costs_piles(self):
        return self.count > 1 and self.wins_back(self.count, lambda *_: True)

    def costs_piles_by_way(self):
        return self.count > 1 and self.wins_back(self.count, lambda cards, _: self.other.card in cards)

    def affords_pile(self):
        at, last = list(self.played(len(self.plan)))[-1]
        left = sum(len(self.after[pile]) for pile in self.game.reserves)
        wins_without = at.play(last).won and not any(self.ways_back())
        return self.piles_gained() == -1 and (left <= free_piles(self.after) or wins_without)

    def uncovers_to_build(self):
        return self.is_uncovered(self.card) and self.goes_up(self.after, self.card)

    def uncovers_to_move(self):
        return self.is_uncovered(self.card) and self.goes_on(self.after, self.card, self.other.card)

    def uncovers_place(self):
        return self.is_uncovered(self.other) and self.other.pile in self.targets(self.after, self.card)

    def makes_place(self):
        is_new = self.move.target.kind is Kind.FOUNDATION or self.move.source.kind is not Kind.TABLEAU
        return is_new and self.move.target in self.targets(self.after, self.card)

    def makes_place_to_turn_up(self):
        return self.makes_place() and self.lies_on_hidden(self.card)

    def uncovers_place_to_turn_up(self):
        return self.uncovers_place() and self.lies_on_hidden(self.card)

    def uncovers_to_turn_up(self):
        can_move = self.targets(self.after, self.card)
        return self.is_uncovered(self.card) and can_move and self.lies_on_hidden(self.card)

    def brings_down_place(self):
        return self.move.is_take_back and self.is_moved(self.other) and self.makes_place()

    def opens_foundation(self):
        return self.move.target.kind is Kind.FOUNDATION and self.makes_place()

    def digs(self):
        return (
            self.card.pile == self.move.source
            and self.card.depth < len(self.start[self.card.pile]) - self.move.count - 1
        )

    def uncovers_for_later(self):
        return self.is_uncovered(self.card)

    def prepares(self):
        return self.next_from_the_stock() in (self.move.source, self.move.target)

    def borrows_gap(self):
        fills = self.is_moved(self.card) and self.move.target == self.pile and not self.start[self.pile]
        return fills and any(not at.play(move)[self.pile] for at, move in self.played(self.count))

    def line_clears_suit(self):
        at, move = list(self.played(self.count))[-1]
        return any(len(at.play(move)[pile]) - len(at[pile]) == 13 for pile in self.game.foundations)

    def line_turns_up(self):
        return self.shows(self.count) and not self.shows(self.count - 1)

    def line_empties(self):
        return self.empties(self.count)

    def line_builds(self):
        return any(move.target.kind is Kind.FOUNDATION for _, move in self.journeys(self.count))

    def line_plays(self):
        return any(move.source == self.card.pile for _, move in self.journeys(self.count))

    def line_joins(self):
        return any(at[move.target][-1:] == (self.other.card,) for at, move in self.journeys(self.count))

    def safe(self):
        goes_up = self.move.target.kind is Kind.FOUNDATION
        return goes_up and self.is_moved(self.card) and not self.has_builder(self.card.card)

    def spare(self):
        free = self.other.pile.kind == "t" and len(self.moved[self.other.pile]) == self.other.depth + 1
        return self.is_moved(self.card) and free and self.is_like(self.card.card, self.other.card)

    def builds(self):
        goes_up = self.move.target.kind is Kind.FOUNDATION and self.is_moved(self.card)
        return goes_up and len(self.moved[self.move.target]) == self.count

    def brings_down(self):
        return self.move.is_take_back and self.is_moved(self.card) and self.has_builder(self.card.card)

    def others_in_reserve(self):
        return self.is_moved(self.card) and self.rest_is_buried(self.card)

    def nearly_up(self):
        return self.is_moved(self.card) and self.is_one_short(self.card.card)

    def king_for_gap(self):
        fills = self.is_moved(self.card) and self.move.target == self.pile and not self.start[self.pile]
        return fills and self.takes_only_kings()

    def only_a_gap(self):
        return self.saves_from_waste() and not any(
            self.start[pile] for pile in self.targets(self.start, self.card)
        )

    def saves_from_waste(self):
        return self.is_moved(self.card) and self.card.pile == WASTE and self.start[STOCK]

    def shrinks(self):
        return self.is_moved(self.card) and len(self.moved[self.pile]) == self.count > 0

    def clears(self):
        return self.move.source == self.pile and not self.moved[self.pile]

    def unblocks(self):
        cover = self.start[self.card.pile][self.card.depth + 1]
        return self.is_uncovered(self.card) and cover.suit != self.card.card.suit

    def uncovers(self):
        cover = self.start[self.card.pile][self.card.depth + 1]
        return self.is_uncovered(self.card) and not self.game.column_order.allows(
            cover, self.card.card, self.start.base
        )

    def no_card_moves(self):
        return not self.card_moves()

    def no_card_gains(self):
        moves = self.card_moves()
        return moves and all(
            move.source.kind in "tf"
            and move.target.kind != "f"
            and (
                len(self.start[move.source]) > move.count or move.is_take_back or not self.start[move.target]
            )
            and self.start.play(move).face_down == self.start.face_down
            for move in moves
        )

    def turns_to_build(self):
        return self.next_from_the_stock() in self.game.foundations

    def turns_to_play(self):
        return self.next_from_the_stock() == self.pile

    def deals(self):
        def gains(move):
            after, (*under, card) = self.start.play(move), self.start[move.source][: -move.count + 1 or None]
            was_in_suit = under and DOWN_IN_SUIT.allows(card, under[-1], self.start.base)
            empties = move.source.kind == "t" and not under and self.start[move.target]
            joins_suit = self.follows_suit(self.start, move) and not was_in_suit
            return after.face_down < self.start.face_down or empties or joins_suit

        moves = [move for move in self.card_moves() if not move.is_take_back]
        return self.game.description.stock.to == "columns" and not any(map(gains, moves))

    def deals_over_run(self):
        seen = tuple(filter(None, self.start.visible(self.pile)))
        is_covered = self.moved[self.pile] != self.start[self.pile]
        return self.deals() and is_covered and DOWN_IN_SUIT.run_length(seen, self.start.base) == self.count

    def looks_first(self):
        covers_nothing = all(self.moved[column] == self.start[column] for column in self.game.columns)
        return covers_nothing and self.start[STOCK] and self.targets(self.start, self.card)

    def keeps_gap(self):
        return not self.after[self.pile] and self.pile in self.targets(self.start, self.card)

    def keeps_open(self):
        return self.keeps_uncovered() and self.moved[self.other.pile] == self.start[self.other.pile]

    def keeps_uncovered(self):
        return (
            self.other.pile in self.targets(self.start, self.card)
            and self.start[self.other.pile][-1] == self.other.card
        )

    def keeps_nearly_up(self):
        return self.keeps_uncovered() and self.is_one_short(self.other.card)

    def keeps_last_copy(self):
        return self.keeps_uncovered() and self.rest_is_buried(self.other)

    def keeps_suit(self):
        return self.keeps_uncovered() and self.card.card.suit != self.other.card.suit

    def keeps_column(self):
        column, count = self.card.pile, len(self.start[self.card.pile])
        moved = [self.start.play(Move(column, pile, count)) for pile in self.targets(self.start, self.card)]
        return self.takes_only_kings() and any(
            not at[column] and not self.gap_takers(at, column) for at in moved
        )

    def keeps_foundation(self):
        alike = [card for card in self.not_up().elements() if self.is_like(card, self.card.card)]
        return self.goes_up(self.start, self.card) and len(alike) > 1

    def keeps_in_reach(self):
        left, played = (self.turning_brings(self.other, without_top=taken) for taken in (False, True))
        return self.is_on_the_waste(self.card) and self.targets(self.start, self.card) and left and not played

    def comes_round(self):
        return self.is_on_the_waste(self.card) and self.game.redeals and self.game.description.stock.turn == 1

    def keeps_down(self):
        return self.goes_up(self.start, self.card) and self.has_builder(self.card.card)

    def keeps_next_pass(self):
        """The next pass shows other cards if this one is played, leaving aside the card itself."""
        played = self.start.play(Move(WASTE, self.targets(self.start, self.card)[0]))
        return _next_pass(played) != _next_pass(self.start) - {self.card.card}


def _joined(position):
    """Once every whole column that can go on another has done so."""
    for move in position.legal_moves():
        is_whole = move.source.kind == move.target.kind == "t" and move.count == len(position[move.source])
        if is_whole and position[move.target]:
            return _joined(position.play(move))
    return position


def free_piles(position):
    """One for each empty column, and for each that is a run whose next card up tops another."""
    columns = [position[pile] for pile in position.game.columns]
    tops = {(cards[-1].rank, cards[-1].suit) for cards in columns if cards}
    return sum(
        not cards
        or (
            (cards[0].rank + 1, cards[0].suit) in tops
            and DOWN_IN_SUIT.run_length(cards, position.base) == len(cards)
        )
        for cards in columns
    )


def _ways_by_free_moves(position, seen):
    """The free cards, and then the card and the move that win a pile back, where reserves only shrink."""
    if position.game.description.reserves.build:
        return
    position = _joined(position)
    moves = sorted(position.legal_moves(), key=lambda move: bool(position[move.target]))
    for move in {move.source: move for move in moves if move.source.kind == "r"}.values():
        after, card = position.play(move), position[move.source][-1]
        gain, left = free_piles(after) - free_piles(position), [after[pile] for pile in after.game.reserves]
        if gain > 0:
            yield [], card, move
        elif gain == 0 and tuple(left) not in seen:
            seen.add(tuple(left))
            for cards, bridge, last in _ways_by_free_moves(after, seen):
                yield [card, *cards], bridge, last


def _next_pass(position):
    cards = position[WASTE] + position[STOCK][::-1]
    turn = position.game.description.stock.turn
    return {*cards[turn - 1 :: turn], *cards[-1:]}


ABOUT_THE_TABLE = {claim for claim in Claim if hasattr(Witness, claim.name.lower())}
