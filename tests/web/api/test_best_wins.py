"""The wins that a table compares a new one with."""

from tests.support.tables import Table
from tests.support.winning_lines import WINNING_LINES
from woodwave.service.clock import now_ms

DEAL, MODE, LINE = WINNING_LINES["wave-motion"]


def test_only_the_wins_that_were_a_best_of_their_kind_are_listed_in_order(client):
    def win(hours_ago, *, detours=0, helped=False):
        table = Table(client, "wave-motion", DEAL, MODE, dealt_at=now_ms() - hours_ago * 3_600_000)
        if helped:
            table.do("help", kind="hint")
        for _ in range(detours):
            table.play(LINE[0]).do("undo")
        table.play(*LINE).flush()
        figures = {"moves": len(LINE), "clock_ms": table.game.clock_ms, "mode": MODE, "helped": helped}
        return {"id": table.game.id, "deal": DEAL, **figures}

    Table(client, "wave-motion", DEAL, MODE).play(LINE[0]).do("leave").flush()
    first, _slower, faster = win(9, detours=1), win(8, detours=2), win(7)
    with_help = win(6, detours=3, helped=True)
    assert client.get("/api/best-wins").json() == {"wave-motion": [first, faster, with_help]}
