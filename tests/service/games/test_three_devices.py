"""A seeded model test: three devices play, export, import and link, and must end with the same results."""

from itertools import permutations
from random import Random

import pytest

from tests.support.winning_lines import WINNING_LINES
from woodwave.play.lines import begins
from woodwave.rules.games import GAMES
from woodwave.service.games import results, saved_games

DEAL, _, LINE = WINNING_LINES["wave-motion"]
TURNS = 60


class Model:
    """What must hold in the end, worked out from the replies alone."""

    def __init__(self):
        self.lines = {}
        self.won = set()

    def note(self, browser, view):
        steps = saved_games.get(browser.site, browser.player, view["id"]).play.record.played
        assert len(steps) == view["moves"] + 1
        self.lines.setdefault(view["id"], set()).add(steps)
        if view["state"] == "won":
            self.won.add(view["id"])


def results_of(browser):
    entries, _ = results.history(browser.site, browser.player, None, 1)
    return sorted((entry.id, entry.outcome, entry.moves, entry.helped) for entry in entries)


def take_turn(chance, model, browser, other):
    here = {entry[0] for entry in results_of(browser)}
    known = [game_id for game_id in model.lines if game_id in here]
    roll = chance.random()
    if roll < 0.08 or not known:
        return model.note(browser, browser.play(browser.new_game("wave-motion", deal=DEAL), *LINE[:-3]))
    view = browser.get(f"/api/games/{chance.choice(known)}").json()
    if roll < 0.3:
        assert other.post("/api/import", content=browser.get("/export").content).status_code == 200
    elif roll < 0.34 and browser.player.id != other.player.id:
        browser.link_with(other)
    elif roll < 0.45:
        browser.new_game("flow", leaving=view["id"])
    elif roll < 0.5:
        browser.play(browser.do(view, "restart"), *LINE)
        model.note(browser, browser.get(f"/api/games/{view['id']}").json())
    elif roll < 0.7 or not view["legal"]:
        model.note(browser, browser.do(view, "undo"))
    else:
        model.note(browser, browser.play(view, chance.choice(view["legal"])))
    return None


@pytest.mark.postgresql_once
@pytest.mark.parametrize("seed", range(2))
def test_three_devices_end_with_the_same_results_and_none_lost_or_doubled(new_browser, seed):
    chance, model = Random(seed), Model()
    devices = [new_browser() for _ in range(3)]
    for device in devices:
        device.get("/data")
    for _ in range(TURNS):
        take_turn(chance, model, *chance.sample(devices, 2))
    assert len({device.player.id for device in devices}) < 3
    for source, target in 2 * list(permutations(devices, 2)):
        target.post("/api/import", content=source.get("/export").content)

    final = results_of(devices[0])
    assert results_of(devices[1]) == results_of(devices[2]) == final
    assert [entry[0] for entry in final] == sorted(model.lines)
    assert {entry[0] for entry in final if entry[1] == "won"} == model.won != set()
    for device in devices:
        tally = results.statistics(device.site, device.player)[GAMES["wave-motion"]][None]
        assert (tally.won, tally.played) == (len(model.won), sum(entry[1] is not None for entry in final))
        for game_id, lines in model.lines.items():
            kept = saved_games.get(device.site, device.player, game_id).all_lines()
            assert [line for line in lines if not any(begins(each, line) for each in kept)] == []
