"""With no connection, the browser resumes the game and draws from the deals that the server would."""

import shutil
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from tests.support.winning_lines import WINNING_LINES
from tests.twin.comparison import compare
from woodwave.play.catalogue import Level, deals_at
from woodwave.play.saved_game import PLAYED_ON, SavedGame
from woodwave.play.start import Start
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.service.clock import now_ms
from woodwave.service.games import dealing, saved_games
from woodwave.service.games.resuming import TableRequest, open_table
from woodwave.service.games.states import state_of
from woodwave.service.player import Player
from woodwave.service.site import Site

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

GAME = GAMES["freecell"]
DEAL, MODE, LINE = WINNING_LINES[GAME.slug]
DAY = date(2026, 3, 2)
MINUTE_MS = 60_000
ADDRESSES = {
    "": TableRequest(GAME),
    "?auto=always": TableRequest(GAME, mode=Mode.ALWAYS),
    f"/{DEAL}": TableRequest(GAME, DEAL),
    f"/{DEAL}?auto={MODE}": TableRequest(GAME, DEAL, Mode(MODE)),
    f"/{DEAL + 1}": TableRequest(GAME, DEAL + 1),
    f"/daily/{DAY}": TableRequest(GAME, daily=DAY),
}


@pytest.fixture
def site(database, solver):
    return Site(database, solver=solver, reviews_unasked=False)


def kinds_of_game() -> list[SavedGame]:
    """Untouched, begun, in another mode, of another deal, given up, won, and won but taken back."""
    untouched = won = Start(GAME, DEAL, Mode(MODE)).begin("", 0)
    for move in LINE:
        won = won.advanced(won.play.move(parse_move(move)), "", 0)
    begun = untouched.advanced(won.play.rewind(2), "", 0)
    switched = begun.advanced(begun.play.switch(Mode.ALWAYS), "", 0)
    other = Start(GAME, DEAL + 1, Mode.OFF).begin("", 0)
    taken_back = won.advanced(won.play.undo(), "", 0)
    return [untouched, begun, switched, other, begun.closed(0), won, won.closed(0), taken_back]


def history(random: Random, kinds: list[SavedGame], now: int) -> list[SavedGame]:
    """A player's games, the latest first. No two are as old, and none is about an hour old."""
    games = []
    for minutes in sorted(random.sample([1, 2, 3, 200, 300, 400], 4)):
        game, at = random.choice(kinds), now - minutes * MINUTE_MS
        daily = random.choice([None, DAY])
        help_had = random.choice([(), () if daily else (PLAYED_ON,), ("hint",)])
        game = replace(game, id=f"game-{minutes}", updated_at=at, daily=daily, help=frozenset(help_had))
        games.append(replace(game, result=game.result and replace(game.result, at=at)))
    return games


def test_an_address_resumes_the_same_game(site):
    kinds, now = kinds_of_game(), now_ms()
    resumed = set()

    def play(transcript):
        for number in range(25):
            player = Player(f"player-{number}", f"address-{number}")
            games = [saved_games.add(site, player, game) for game in history(transcript.random, kinds, now)]
            states = [state_of(game) for game in games]
            for address, wanted in ADDRESSES.items():
                found = open_table(site, player, wanted).game
                answer = found.id if found.is_stored else None
                question = {"address": f"/{GAME}{address}", "states": states, "now": now}
                transcript.write({"ask": "resume", "with": question, "answer": answer})
                resumed.add(answer)

    compare(play)
    assert len(resumed) == 7


def test_a_new_game_is_drawn_from_the_same_deals():
    def play(transcript):
        for level in Level:
            winnable = deals_at(GAME, level)
            for played in ((), winnable[:5], winnable[1:], winnable):
                question = {"game": GAME.slug, "level": level, "played": played}
                answer = dealing.deals_to_draw(GAME, level, played)
                transcript.write({"ask": "draw", "with": question, "answer": answer})
        transcript.write({"ask": "lastChanceDeal", "with": None, "answer": dealing.LAST_CHANCE_DEAL})

    assert compare(play).positions == 0


def test_a_table_opens_with_a_deal_that_the_player_has_not_played(site, monkeypatch):
    monkeypatch.setattr(dealing, "deals_at", lambda game, level: (1, 2, 3))
    player = Player("regular")
    for deal in (1, 3):
        saved_games.add(site, player, Start(GAME, deal, Mode.OFF).begin(f"game-{deal}", 0).closed(0))
    assert open_table(site, player, TableRequest(GAME)).game.play.record.deal == 2
