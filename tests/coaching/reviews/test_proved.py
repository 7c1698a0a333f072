"""With no card hidden, the review is exact, and claims nothing that is not proved."""

from functools import cache
from itertools import product

import pytest

import woodwave
from tests.support.reviewed import moves_of, slipping
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.proofs.lines import Proof
from woodwave.coaching.reviews import proved
from woodwave.coaching.reviews.turns import turns_from
from woodwave.rules.modes import Mode
from woodwave.rules.sentences import CATALOGUE
from woodwave.solving.verdicts import Verdict


def plain_search(deal):
    """Whether a Wave Motion position can be won, by trying every card that could fill an empty pile.

    Runs of a suit can always be joined, so only the cards that are out matter. One that joins a run
    takes no room, and never hinders another.
    """
    reserves = [
        [1 << 14 * "CDHS".index(card.suit) + card.rank for card in deal[pile]] for pile in deal.game.reserves
    ]
    beneath = {card: under for cards in reserves for under, card in zip([0, *cards], cards, strict=False)}
    everything, wholes = sum(beneath), list(map(sum, reserves))

    @cache
    def winnable(out, tops):
        playable = tops if (out & ~(out >> 1)).bit_count() < 8 else tops & out >> 1
        if joining := playable & (out >> 1 | out << 1):
            cards = [joining & -joining]
        else:
            cards = [playable & whole for whole in wholes if playable & whole]
        return not tops or any(winnable(out | card, tops ^ card | beneath[card]) for card in cards)

    def verdict(position):
        left = [
            cards[: len(position[pile])] for cards, pile in zip(reserves, deal.game.reserves, strict=True)
        ]
        return winnable(everything - sum(map(sum, left)), sum(cards[-1] for cards in left if cards))

    return verdict


def test_the_moves_that_lose_in_wave_motion_are_those_that_a_plain_search_finds():
    found = 0
    for number in range(1, 101):
        position = woodwave.deal("wave-motion", number)
        moves, winnable = moves_of(slipping(beginner, number, 0.2), position), plain_search(position)
        for move, mark in zip(moves, woodwave.review(position, moves), strict=True):
            before, after = winnable(position), winnable(position.play(move))
            assert (mark.before, mark.chance) == (before, after)
            assert mark.grade == ("loses" if before and not after else "fine")
            if mark.grade == "loses":
                assert winnable(position.play(mark.better))
                assert CATALOGUE["remarks"]["unexplained"] not in mark.why_lost
                found += 1
            position = position.play(move)
        assert mark.wins == position.won
    assert found > 30


@pytest.mark.parametrize("last_winnable", range(-1, 5))
def test_wherever_searches_give_up_only_what_is_proved_is_claimed(monkeypatch, last_winnable):
    moves = ["r1-t1", "r2-t2", "r3-t3", "r4-t4"]
    turns = turns_from(woodwave.deal("wave-motion", 1), moves, Mode.SAFE, build_first=True, stock_seen=False)
    positions = [turns[0].before.stand_in, *(turn.after.stand_in for turn in turns)]
    monkeypatch.setattr(proved, "why_lost", lambda *_: "")
    for gives_up in product((False, True), repeat=len(positions)):

        def search(position, _mode, _effort, gives_up=gives_up):
            if gives_up[place := positions.index(position)]:
                return Proof(Verdict.UNKNOWN)
            if place > last_winnable:
                return Proof(Verdict.LOST)
            return Proof(Verdict.WINNABLE, (position.legal_moves()[-1],))

        monkeypatch.setattr(proved, "search_within", search)
        marks = proved.proved_marks(turns, lambda: None)
        for place, chance in enumerate([marks[0].before, *(mark.chance for mark in marks)]):
            proofs = gives_up[place : last_winnable + 1] or gives_up[last_winnable + 1 : place + 1]
            assert chance is None or (chance == (place <= last_winnable) and not all(proofs))
            assert chance is not None or any(gives_up)
        assert [mark.grade == "loses" for mark in marks] == [
            (mark.before, mark.chance) == (1, 0) for mark in marks
        ]
