"""The trials of Wave Motion's advice."""

from tools.tips.trials import Side, Trial, preferring
from woodwave.coaching.players.beginner import beginner, first_choice
from woodwave.coaching.players.glance import Glance, Preference
from woodwave.coaching.players.preferences import build_from_reserves, join_runs, start_a_run
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move
from woodwave.rules.moving import apply

FREE_MOVES = (join_runs, build_from_reserves)


def spending(choice: Preference) -> Side:
    """The beginner, with a better idea to try first whenever it must spend an empty pile."""
    return Side(preferring(*FREE_MOVES, choice, start_a_run))


def win_the_pile_back(glance: Glance) -> Move | None:
    """Into an empty pile: a card after which continuing and joining runs empties a pile again."""
    game, mode = glance.game, glance.sight.mode
    for source in game.reserves:
        if glance.gaps and source in glance.tops:
            move = Move(source, glance.gaps[0])
            position = apply(glance.sight.stand_in, move)
            while free_move := first_choice(FREE_MOVES, Sight.of(position, mode)):
                if free_move.source in game.columns:
                    return move
                position = apply(position, free_move)
    return None


def dig_for_a_bridge(glance: Glance) -> Move | None:
    """Towards the nearest card that joins two runs, given an empty pile for each card that covers it."""
    heads = {glance.piles[pile][0] for pile in glance.game.columns if pile in glance.tops}
    bridges = {card for card in glance.takers if not heads.isdisjoint(glance.followers(card))}
    for depth in range(1, len(glance.gaps) + 1):
        for source in glance.game.reserves:
            cards = glance.piles[source]
            if depth < len(cards) and cards[-1 - depth] in bridges:
                return Move(source, glance.gaps[0])
    return None


PLAIN = Side(beginner)

TRIALS = {
    "free-moves-first": Trial(PLAIN, Side(preferring(start_a_run, *FREE_MOVES))),
    "win-the-pile-back": Trial(spending(win_the_pile_back), PLAIN),
    "bridge": Trial(spending(dig_for_a_bridge), PLAIN),
}
