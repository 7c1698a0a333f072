"""Help that a table gave by itself, and answers that Practice marked by itself, as they come in batches."""

from itertools import permutations

import pytest

from tests.support.client import everything_stored
from tests.support.tables import Table, send
from tests.support.winning_lines import WINNING_LINES
from woodwave.coaching.practice.prepared import prepared
from woodwave.coaching.practice.schedule import LEARNT
from woodwave.play.saved_game import Outcome
from woodwave.service.clock import now_ms
from woodwave.service.practice.choosing import standings

DEAL, MODE, LINE = WINNING_LINES["wave-motion"]


def new_table(client, **options):
    return Table(client, "wave-motion", DEAL, MODE, **options)


def test_help_counts_before_a_win_and_not_after_it(client):
    after = new_table(client).play(*LINE).do("help", kind="hint")
    assert after.flush()["game"]["win"]["helped"] is False
    before = new_table(client).play(*LINE[:-1]).do("help", kind="hint").play(LINE[-1])
    assert before.flush()["game"]["win"]["helped"] is True
    assert (before.stored().help, before.stored().revision) == ({"hint"}, len(LINE))


def test_a_retry_that_has_grown_adds_its_help_and_another_changes_nothing(client, database):
    table = Table(client).do("help", kind="chance").play("s").do("help", kind="advice").play("s")
    assert send(client, table.batch(0, 2)) == [{"revision": 1}]
    assert send(client, table.batch(0)) == [{"revision": 2}]
    before = everything_stored(database)
    send(client, table.batch(0))
    assert (table.stored().help, everything_stored(database)) == ({"advice", "chance"}, before)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_win_is_helped_in_whatever_order_its_batches_come(client, order):
    table = new_table(client).play(*LINE[:45]).do("help", kind="hint").play(*LINE[45:])
    batches = [table.batch(0, 45), table.batch(45, 46), table.batch(46)]
    send(client, *(batches[place] for place in order))
    assert table.stored().is_won
    assert table.stored().help


def test_help_in_a_tab_that_is_behind_counts_and_displaces_no_move(client):
    one = Table(client)
    behind = one.other_tab()
    one.play("s").do("leave").flush()
    result = behind.do("help", "help", "help", kind="advice").flush()
    assert (result["game"]["cursor"], result["game"]["is_open"], result["game"]["helped"]) == (2, False, True)


def test_a_last_move_that_help_follows_is_still_found_to_be_stuck(client):
    table = new_table(client).play(*LINE[:47], "r2-t3").do("help", kind="verdict")
    table.flush()
    assert table.stored().result.outcome is Outcome.STUCK


def test_help_for_a_deal_that_was_only_looked_at_waits_for_its_play(client):
    table = new_table(client).do("help", kind="hint")
    table.flush()
    state = client.get(f"/wave-motion/{DEAL}").text
    assert table.game.id in state
    assert table.stored().help == {"hint"}


def test_help_marks_the_unwon_games_of_those_cards_that_there_were(client):
    waiting, won, unrelated = new_table(client).play(LINE[0]), new_table(client).play(*LINE), Table(client)
    later = new_table(client, dealt_at=now_ms() - 60_000).play(LINE[0])
    for table in (waiting, won, unrelated, later):
        table.flush()
    new_table(client).do("help", kind="solution").flush()
    helps = [table.stored().help for table in (waiting, won, unrelated, later)]
    assert helps == [{"solution"}, set(), set(), set()]


@pytest.mark.parametrize("fields", [{}, {"kind": "played-on"}])
def test_help_must_name_a_question(client, fields):
    batch = Table(client).batch() | {"commands": [{"action": "help", "key": "k", "at": now_ms()} | fields]}
    assert send(client, batch)[0]["error"] == "invalid"


def test_answers_in_practice_are_scheduled_and_are_help_and_a_bad_one_holds_up_none(client):
    found, missed, undecided = prepared("wave-motion")[:3]
    playing = Table(client, "wave-motion", undecided.cards)
    playing.flush()
    outcomes = [("nothing", True), (found.id, True), (missed.id, False), (undecided.id, None)]
    answers = [{"id": name, "is_right": is_right, "at": now_ms()} for name, is_right in outcomes]
    for _ in range(2):
        send(client, practice=[7, *answers])
    levels = {name: each.level for name, each in standings(client.site, client.player).items()}
    assert (levels, playing.stored().help) == ({found.id: LEARNT, missed.id: 0}, {"advice"})
