"""Checks what a reason claims against the real position, by the rules and with none of the reasons' code."""

from itertools import pairwise

from woodwave.coaching.reasons.facts import Claim
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.rules.automatic import play_turn
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK, WASTE, Kind


class Witness:
    """Has a method for each claim about the table, which says whether it holds."""

    def __init__(self, position, mode, plan, fact):
        self.start, self.game, self.mode, self.plan = position, position.game, mode, plan
        self.move = plan[0]
        self.moved = position.play(self.move)
        self.after, self.building = play_turn(position, self.move, mode)
        self.claim, self.card, self.other, self.pile, self.count = fact

    def agrees(self):
        spots = [spot for spot in (self.card, self.other) if spot]
        in_place = all(self.start[spot.pile][spot.depth] == spot.card for spot in spots)
        return in_place and getattr(self, self.claim.name.lower())()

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

    def has_builder(self, card):
        """One that is not of the base rank, which can always go straight up."""
        order, base = self.game.column_order, self.start.base
        return any(order.allows(each, card, base) and each.rank != base for each, _, _ in self.in_play())

    def is_like(self, one, other):
        game = self.game
        suits_matter = game.column_order.in_suit or (game.has_foundations and game.foundation_order.in_suit)
        return one == other if suits_matter else (one.rank, one.red) == (other.rank, other.red)

    def rest_is_buried(self, spot):
        rest = [each for each in self.in_play() if each != spot and self.is_like(each[0], spot.card)]
        return rest and all(pile.kind == "r" and depth < len(self.start[pile]) - 1 for _, pile, depth in rest)

    def is_one_short(self, card):
        level = (card.rank - self.start.base) % 13
        on_the_way = [cards for pile in self.game.foundations if len(cards := self.start[pile]) == level - 1]
        return any(
            not cards or self.is_like(cards[-1]._replace(rank=card.rank), card) for cards in on_the_way
        )

    def card_moves(self):
        return [move for move in self.start.legal_moves() if move != USE_STOCK]

    def next_from_the_stock(self):
        moves = list(self.played(len(self.plan)))
        turned = [move for _, move in moves].index(USE_STOCK)
        position, move = next(each for each in moves[turned:] if each[1] != USE_STOCK)
        assert (move.source, position[WASTE][-1]) == (WASTE, self.card.card)
        return move.target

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

    def frees_cell(self):
        return self.pile.kind is Kind.CELL and self.start[self.pile] and not self.after[self.pile]

    def sends_up(self):
        sent = [at[move.source][-1] for at, move in list(self.played(1))[1:]]
        return self.card.card in sent and self.count <= len(sent)

    def sends_up_many(self):
        return self.sends_up() and self.count > 1

    def joins(self):
        cards, at = self.moved[self.move.target], self.other.depth
        seen = self.moved.visible(self.move.target)
        links = "".join(
            "+" if below and self.game.column_order.allows(card, below, self.start.base) else " "
            for below, card in pairwise(seen)
        )
        run = len(links[:at].split(" ")[-1] + links[at:].split(" ")[0]) + 1
        return (
            self.is_moved(self.card)
            and cards[at : at + 2] == (self.other.card, self.card.card)
            and run == self.count
        )

    def uncovers_to_build(self):
        return self.is_uncovered(self.card) and self.goes_up(self.after, self.card)

    def uncovers_to_move(self):
        return self.is_uncovered(self.card) and self.goes_on(self.after, self.card, self.other.card)

    def uncovers_place(self):
        return self.is_uncovered(self.other) and self.other.pile in self.targets(self.after, self.card)

    def makes_place(self):
        return self.move.target in self.targets(self.after, self.card)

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
        free = self.pile.kind == "t" and len(self.moved[self.pile]) == self.other.depth + 1
        return self.is_moved(self.card) and free and self.is_like(self.card.card, self.other.card)

    def builds(self):
        return self.move.target.kind is Kind.FOUNDATION and len(self.moved[self.move.target]) == self.count

    def others_in_reserve(self):
        return self.is_moved(self.card) and self.rest_is_buried(self.card)

    def nearly_up(self):
        return self.is_moved(self.card) and self.is_one_short(self.card.card)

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
        return self.next_from_the_stock().kind is Kind.FOUNDATION

    def turns_to_play(self):
        return self.next_from_the_stock() == self.pile

    def keeps_gap(self):
        return not self.after[self.pile] and self.pile in self.targets(self.start, self.card)

    def keeps_uncovered(self):
        return (
            self.other.pile in self.targets(self.start, self.card)
            and self.start[self.other.pile][-1] == self.other.card
        )

    def keeps_nearly_up(self):
        return self.keeps_uncovered() and self.is_one_short(self.other.card)

    def keeps_last_copy(self):
        return self.keeps_uncovered() and self.rest_is_buried(self.other)

    def keeps_down(self):
        return self.goes_up(self.start, self.card) and self.has_builder(self.card.card)

    def keeps_next_pass(self):
        """The next pass shows other cards if this one is played, leaving aside the card itself."""
        played = self.start.play(Move(WASTE, self.targets(self.start, self.card)[0]))
        return _next_pass(played) != _next_pass(self.start) - {self.card.card}


def _next_pass(position):
    cards = position[WASTE] + position[STOCK][::-1]
    turn = position.game.description.stock.turn
    return {*cards[turn - 1 :: turn], *cards[-1:]}


ABOUT_THE_TABLE = {claim for claim in Claim if hasattr(Witness, claim.name.lower())}
