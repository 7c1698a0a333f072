from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import pairwise, permutations
from random import Random

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import OperationalError

import woodwave
from tests.support.client import everything_stored
from tests.support.tables import Table, send
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.catalogue import catalogue
from woodwave.play.daily import daily_deal
from woodwave.rules.errors import IllegalMoveError
from woodwave.rules.games import GAMES
from woodwave.service import preferences
from woodwave.service.clock import now_ms
from woodwave.service.games import saved_games
from woodwave.storage.tables import games

WOOD = GAMES["wood"]
DAY_MS = 24 * 3_600_000


def won_table(client, game="freecell", **options):
    deal, mode, moves = WINNING_LINES[game]
    return Table(client, game, deal, mode, **options).play(*moves)


def helped(table):
    browser = table.browser
    saved_games.update(browser.site, browser.player, table.game.id, lambda game: game.helped("hint"))


def undated(game):
    result = game.result and replace(game.result, at=0)
    return replace(game, id="", created_at=0, updated_at=0, result=result, is_stored=True)


def test_a_batch_on_the_stored_game_is_one_write_and_no_read(client, monkeypatch):
    table = Table(client)
    assert table.flush() == {"revision": 0}
    writes, write = [], client.site.database.update_one_row
    with monkeypatch.context() as patch:
        patch.setattr(client.site.database, "update_one_row", lambda *each: writes.append(1) or write(*each))
        patch.setattr(client.site.games, "_read", None)
        assert (table.play("s", "s").do("undo").flush(), writes) == ({"revision": 3}, [1])
    assert undated(table.stored()) == undated(table.game)


def test_a_retry_changes_nothing_and_one_that_has_grown_adds_the_rest(client, database, monkeypatch):
    table = Table(client).play("s", "s", "s")
    send(client, table.batch(0, 2))
    monkeypatch.setattr("woodwave.service.games.batches.absorb", None)
    before = everything_stored(database)
    assert (send(client, table.batch(0, 2)), everything_stored(database)) == ([{"revision": 2}], before)
    assert table.flush() == {"revision": 3}
    assert undated(table.stored()) == undated(table.game)


@pytest.mark.postgresql_once
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_batches_may_come_in_any_order_and_again(client, database, order):
    table = won_table(client)
    won = len(table.commands)
    table.do("undo", "leave")
    batches = [table.batch(0, 10), table.batch(10, won), table.batch(won)]
    send(client, *(batches[place] for place in order))
    assert undated(table.stored()).play == table.game.play
    assert (table.stored().revision, table.stored().is_open) == (won + 2, False)
    assert undated(table.stored()).result == undated(table.game).result
    before = everything_stored(database)
    # This try was slower on its way.
    send(client, *(batches[place] for place in order), sent_at=now_ms() + 5000)
    assert everything_stored(database) == before


def test_two_tabs_that_part_keep_both_lines_and_the_one_behind_is_told(client):
    one = Table(client, "wave-motion", 1).play("r1-t1")
    one.flush()
    two = one.other_tab()
    assert one.play("r1-t2", "r1-t3").flush() == {"revision": 3}
    result = two.play("r2-t2").flush()
    assert (result["revision"], result["game"]["steps"]) == (3, list(one.game.play.record.steps))
    assert list(one.stored().other_lines) == [two.game.play.record.steps]
    assert two.play("r2-t3", "r2-t4").flush() == {"revision": 4}
    assert list(one.stored().other_lines) == [one.game.play.record.steps]


def random_table(client, game, chance):
    deal, mode, moves = WINNING_LINES[game]
    table = Table(client, game, deal, mode).play(*moves[: chance.choice([1, len(moves) - 1, len(moves)])])
    for _ in range(40):
        legal = [str(move) for move in table.game.play.now.position.legal_moves()]
        choices = [("move", {"move": chance.choice(legal)})] * 8 if legal else []
        choices += [(action, {}) for action in ("undo", "undo", "redo", "restart", "finish", "resume")]
        choices += [("mode", {"mode": chance.choice(["off", "safe", "always"])})]
        choices += [("rewind", {"cursor": chance.randint(1, len(table.game.play.record.steps))})]
        action, fields = chance.choice(choices)
        with suppress(IllegalMoveError):
            table.do(action, **fields)
    return table


@pytest.mark.postgresql_once
@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_any_split_into_batches_with_duplicates_ends_as_single_commands_do(client, elsewhere, game):
    chance = Random(game)
    table = random_table(client, game, chance)
    view = client.new_game(game, deal=WINNING_LINES[game][0], auto=WINNING_LINES[game][1])
    for command in table.commands:
        view = client.do(view, **{name: value for name, value in command.items() if name != "at"})
    singly = undated(saved_games.find(client.site, client.player, view["id"]))
    servers, count = [client, elsewhere()], len(table.commands)
    for trial in range(3):
        game_id = f"{table.game.id[:-1]}{trial}"
        cuts = sorted({*range(0, count, 25), *chance.sample(range(count), 6), count})
        for place, (start, end) in enumerate(pairwise(cuts)):
            old = chance.randint(0, place)
            spans = [(start, chance.randint(start, end)), (start, end), (cuts[old], cuts[old + 1])]
            for batch in (table.batch(*span) for span in spans):
                batch["base"]["id"] = game_id
                assert "error" not in send(chance.choice(servers), batch)[0]
        assert undated(saved_games.find(client.site, client.player, game_id)) == singly


def test_a_game_that_ends_stuck_has_that_result(client):
    table, chance = Table(client, "scorpion", 1), Random(0)
    while not table.game.result:
        table.play(str(chance.choice(table.game.play.now.position.legal_moves())))
    table.flush()
    assert table.stored().result.outcome == "stuck"


def test_a_win_is_told_on_every_try_with_the_help_that_the_server_knows_of(client):
    table = won_table(client)
    send(client, table.batch(0, 1))
    helped(table)
    for _ in range(2):
        (result,) = send(client, table.batch(5))
        assert result["game"]["win"] == table.states[-1]["win"] | {"helped": True}
    assert table.skip().do("undo").flush() == {"revision": table.game.revision}


def test_a_claimed_win_counts_only_if_the_record_leads_to_it(client):
    honest, forged = won_table(client).do("undo"), Table(client).play("s").skip().play("s").batch()
    forged["base"] |= {"win": honest.states[-1]["win"], "outcome": "won"}
    send(client, honest.skip().do("undo").batch(), forged)
    assert honest.stored().is_won
    assert client.get(f"/api/games/{forged['base']['id']}").json()["win"] is None


@pytest.mark.parametrize("device_error", [0, -900 * DAY_MS, 900 * DAY_MS])
def test_an_offline_game_keeps_its_clock_and_its_date(client, device_error):
    dealt_at = now_ms() - 3 * DAY_MS
    table = won_table(client, "wood", dealt_at=dealt_at + device_error)
    table.flush(sent_at=now_ms() + device_error)
    stored, played_ms = table.stored(), 1000 * len(table.commands)
    assert stored.result.clock_ms == played_ms > 100_000
    assert (stored.created_at, stored.result.at) == pytest.approx((dealt_at, dealt_at + played_ms), abs=5000)


@pytest.mark.parametrize("jump", [-9000 * DAY_MS, DAY_MS])
def test_a_jump_of_the_devices_clock_cuts_no_clock_and_gives_no_absurd_date(client, jump):
    table = Table(client, dealt_at=now_ms() + jump).play("s").do("leave", clock_ms=7_200_000)
    table.flush()
    assert table.stored().result.clock_ms == 7_200_000
    assert now_ms() - 60_000 < table.stored().created_at <= table.stored().result.at <= now_ms()


def test_single_commands_that_come_late_keep_their_clock_within_reason(client):
    view = client.open("/wood/617")
    for clock_ms, kept in ((90_000, 90_000), (500_000, 500_000), (10, 500_000), (2**50, 20 * DAY_MS)):
        view = client.do(view, "move", move="s", clock_ms=clock_ms)
        assert view["clock_ms"] == kept


def test_a_batch_with_no_commands_only_raises_the_clock(client):
    table = Table(client).play("s")
    table.flush()
    ahead = table.other_tab().play("s", "s").skip()
    assert ahead.flush()["game"]["revision"] == 1
    assert (table.stored().play, table.stored().clock_ms) == (table.game.play, 3000)


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_game_left_unplayed_is_not_kept(client, is_stored):
    table = Table(client)
    if is_stored:
        table.flush()
    batch = table.do("leave").batch()
    assert (send(client, batch, batch), table.stored()) == ([{"revision": 1}] * 2, None)


def test_leaving_an_untouched_deal_gives_up_nothing_that_another_tab_played(client):
    one = Table(client)
    two = one.other_tab()
    one.play("s").flush()
    assert two.do("leave").flush()["game"]["is_open"]


def test_a_deal_given_up_gets_its_verdict_and_counts_as_played(client, database):
    listed = next(iter(catalogue(WOOD)))
    Table(client, cards=2_000_000_000).play("s").flush()
    Table(client, cards=listed).play("s").do("leave").flush()
    with database.connect() as connection:
        assert connection.scalar(select(games.c.start_verdict).where(games.c.deal == listed)) == "winnable"
    assert client.get("/api/deals-played").json() == {slug: [] for slug in GAMES} | {"wood": [listed]}


def test_a_busy_server_leaves_the_verdict_on_a_lost_deal_for_later(client, database, monkeypatch):
    monkeypatch.setattr(client.site.limits.pacing, "pause_ms_for", lambda _player: 20_000)
    Table(client, cards=next(iter(catalogue(WOOD)))).play("s").do("leave").flush()
    with database.connect() as connection:
        assert connection.execute(select(games.c.outcome, games.c.start_verdict)).one() == ("given-up", None)


@pytest.mark.parametrize(
    ("base", "command", "code", "cause"),
    [
        ({}, {"move": "w-f1x9"}, "illegal", ""),
        ({}, {"action": "cheat"}, "invalid", "commands.1.action"),
        ({"steps": ["auto:always", "s t1-f1"]}, {}, "invalid", "does not replay"),
        ({"steps": ["auto:always", "s\n"]}, {}, "invalid", ""),
        ({"cursor": 9}, {}, "invalid", "cursor"),
        ({"deal": 0}, {}, "invalid", "deal"),
        ({"deal": None, "layout": f"{woodwave.deal('wood', 617)}\n\n"}, {}, "invalid", "layout"),
        ({"daily": "2026-03-01"}, {}, "invalid", "not the daily deal"),
        ({"daily": "2999-01-01"}, {}, "invalid", "not out yet"),
    ],
)
def test_a_bad_batch_names_its_cause_stores_nothing_and_blocks_no_other(client, base, command, code, cause):
    table = Table(client).play("s").skip().play("s", "s")
    bad = table.batch()
    bad["base"] |= base
    bad["commands"][1] |= command
    refusal, other = send(client, bad, Table(client).play("s").batch())
    assert (refusal["error"], other, table.stored()) == (code, {"revision": 1}, None)
    assert cause in refusal["message"]


def test_a_bad_base_leaves_the_stored_game_whole(client, database):
    table = Table(client).play("s")
    table.flush()
    before, batch = everything_stored(database), table.play("s").batch()
    for wrong in ({"steps": ["auto:always", "s t1-f1"]}, {"deal": 5}):
        assert send(client, batch | {"base": batch["base"] | wrong})[0]["error"] == "invalid"
    assert everything_stored(database) == before


def test_a_daily_begins_in_the_games_own_mode_and_a_layout_is_kept(client):
    day = date(2026, 3, 1)
    daily, eased = (
        Table(client, cards=daily_deal(WOOD, day), mode=mode, daily=day) for mode in (None, "off")
    )
    pasted = Table(client, cards=str(woodwave.deal("wood", 5)))
    results = [table.play("s").flush() for table in (daily, eased, pasted)]
    assert [each.get("error") for each in results] == [None, "invalid", None]
    assert (daily.stored().daily, pasted.stored().play) == (day, pasted.game.play)


@pytest.mark.parametrize("damage", [{"steps": "junk", "checkpoint": ""}, {"is_damaged": True}])
def test_a_whole_base_repairs_a_damaged_game_unless_that_costs_a_win(client, elsewhere, database, damage):
    table, won = Table(client).play("s"), won_table(client)
    send(client, table.batch(), won.batch())
    helped(table)
    with database.begin() as connection:
        connection.execute(update(games).values(damage))
    repaired, refused = send(elsewhere(), table.skip().play("s").batch(), won.batch(0, 1))
    assert (repaired, refused["error"]) == ({"revision": 2}, "damaged")
    assert (table.stored().play, table.stored().help) == (table.game.play, {"hint"})


def test_batches_that_the_database_did_not_take_are_put_off(client, monkeypatch):
    def down(*_):
        raise OperationalError(None, None, OSError("down"))

    batches = [Table(client).play("s").batch() for _ in range(2)]
    monkeypatch.setattr(saved_games, "update", down)
    assert [(each["error"], each["retry_ms"]) for each in send(client, *batches)] == [
        ("unavailable", 2000)
    ] * 2


def test_choices_are_remembered_and_a_question_is_dropped(client, solver, monkeypatch):
    dropped = []
    monkeypatch.setattr(solver, "drop_for", lambda *names: dropped.append(names))
    table = Table(client).do("mode", mode="off")
    table.flush(preferences={"theme": "light", "speed": "warp"}, levels={"wood": "hard", "chess": "easy"})
    asking = (client.site, client.player)
    assert preferences.load(*asking) == preferences.TablePreferences(theme="light")
    assert (preferences.mode_for(*asking, WOOD), preferences.level_for(*asking, WOOD)) == ("off", "hard")
    table.flush()
    assert dropped == [(client.player.id, table.game.id)]


def test_a_page_of_another_cookie_stores_nothing(client):
    table = Table(client).play("s")
    body = {"sent_at": now_ms(), "batches": [table.batch()]}
    reply = client.post("/api/batches", json=body, headers={"Player-Tag": "0" * 16})
    assert (reply.json()["error"], table.stored()) == ("forgotten", None)


def test_a_batch_that_a_deletion_overtakes_is_removed(client, elsewhere, database, monkeypatch):
    batch, add = Table(client).play("s").batch(), saved_games.add
    monkeypatch.setattr(saved_games, "add", lambda *each: elsewhere().delete("/api/player") and add(*each))
    reply = client.post("/api/batches", json={"sent_at": now_ms(), "batches": [batch]})
    assert (reply.status_code, everything_stored(database)) == (410, [])


def test_a_deal_that_was_helped_and_left_unplayed_keeps_its_help_and_is_no_loss(client):
    table = Table(client)
    table.flush()
    helped(table)
    table.do("leave").flush()
    assert (table.stored().help, table.stored().result) == ({"hint"}, None)
