"""The beginner at Wave Motion. Each move joins two runs or takes a card off a reserve, so games end."""

from woodwave.coaching.players.glance import Glance
from woodwave.coaching.players.preferences.common import join_columns
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile


def build_from_reserves(glance: Glance) -> Move | None:
    """A reserve's card onto a build pile."""
    return next(glance.top_moves(glance.game.reserves, glance.takers), None)


def start_a_run(glance: Glance) -> Move | None:
    """Into an empty pile: a card that a build pile can join, or that lets a card follow, or the highest."""
    sources = [pile for pile in glance.game.reserves if pile in glance.tops]
    if not (glance.gaps and sources):
        return None
    heads = [glance.piles[pile][0] for pile in glance.game.columns if pile in glance.tops]
    waiting = [glance.tops[pile] for pile in sources]

    def appeal(source: Pile) -> tuple[bool, int, int]:
        followers = glance.followers(glance.tops[source])
        beneath = glance.piles[source][-2:-1]
        following = sum(card in followers for card in (*waiting, *beneath))
        following += sum(card in glance.takers for card in beneath)
        return any(card in heads for card in followers), following, glance.tops[source].rank

    return Move(max(sources, key=appeal), glance.gaps[0])


PREFERENCES = (join_columns, build_from_reserves, start_a_run)
