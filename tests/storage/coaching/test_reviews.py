import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from woodwave.storage import tables
from woodwave.storage.coaching import reviews
from woodwave.storage.coaching.reviews import CLAIM_MS, Key

KEY = Key("ann", "line")


def claim(database, key, name, now):
    with database.begin() as connection:
        reviews.add_claim(connection, key, name, now, is_awaited=True)


def test_a_claim_holds_until_it_runs_out_and_then_its_worker_can_write_nothing(database):
    claim(database, KEY, "first", 0)
    with pytest.raises(IntegrityError):
        claim(database, KEY, "second", CLAIM_MS - 1)
    claim(database, KEY, "second", CLAIM_MS)
    with database.begin() as connection:
        assert not reviews.renew_claim(connection, KEY, "first", CLAIM_MS, 9)
        assert reviews.renew_claim(connection, KEY, "second", CLAIM_MS, 5)
        reviews.finish(connection, KEY, "first", "late", 9)
        assert reviews.find(connection, KEY)[:2] == (None, 5)
        reviews.finish(connection, KEY, "second", "whole", 9)
        assert reviews.find(connection, KEY).body == "whole"
    with pytest.raises(IntegrityError):
        claim(database, KEY, "third", 10 * CLAIM_MS)


def test_the_oldest_go_when_a_player_or_the_site_has_too_many(database, monkeypatch):
    for name, most in {"MOST_FOR_A_PLAYER": 2, "MOST_IN_ALL": 3, "MOST_MOVES_IN_ALL": 100}.items():
        monkeypatch.setattr(reviews, name, most)

    def kept_after(player, now, moves=1):
        claim(database, key := Key(player, str(now)), "claim", now)
        with database.begin() as connection:
            reviews.finish(connection, key, "claim", "{}", moves)
            return sorted(connection.scalars(select(tables.reviews.c.created_at)))

    assert [kept_after(player, now) for now, player in enumerate(["bob", "ann", "ann", "ann", "cy"])][
        -2:
    ] == [
        [0, 2, 3],
        [2, 3, 4],
    ]
    assert kept_after("dee", 5, moves=99) == [4, 5]
