"""The beginner at Flow. Each move joins two runs or takes a run off a reserve, so games end."""

from woodwave.coaching.players.glance import Glance
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile


def join_runs(glance: Glance) -> Move | None:
    """Any run onto the card that it follows, in a build pile or a reserve."""
    takers = glance.takers_among(glance.game.piles)
    for source in glance.tops:
        run = glance.run(source)
        if run[0] in takers:
            return Move(source, takers[run[0]], len(run))
    return None


def dig_into_a_reserve(glance: Glance) -> Move | None:
    """Into an empty pile: a run that covers a card which makes a join, else the highest that covers any."""
    runs = {pile: glance.run(pile) for pile in glance.tops}
    sources = [pile for pile in glance.game.reserves if pile in runs]
    if not (glance.gaps and sources):
        return None
    takers, heads = glance.takers_among(glance.game.piles), {run[0] for run in runs.values()}

    def appeal(source: Pile) -> tuple[bool, int, int]:
        beneath = glance.face_up(source)[: -len(runs[source])][-1:]
        joins = sum((card in takers) + (not heads.isdisjoint(glance.followers(card))) for card in beneath)
        return bool(beneath), joins, runs[source][0].rank

    source = max(sources, key=appeal)
    return Move(source, glance.gaps[0], len(runs[source]))


PREFERENCES = (join_runs, dig_into_a_reserve)
