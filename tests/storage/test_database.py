import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from woodwave.storage.database import Database
from woodwave.storage.errors import DatabaseError
from woodwave.storage.tables import metadata


def test_the_migrations_build_the_schema_that_the_queries_expect(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(new_database_url):
    database_url = new_database_url()
    database = Database(database_url)
    with database.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseError, match="newer release"):
        Database(database_url)
    with database.connect() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    database.close()


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear reader, " * 50)
    with pytest.raises(DatabaseError, match=r"letter\.txt: file is not a database"):
        Database(letter)
    assert letter.read_text() == "Dear reader, " * 50


@pytest.mark.parametrize(
    "url", ["games.db", "sqlite://", "sqlite:///:memory:", "mysql://me:secret@here/games", "password=secret"]
)
def test_a_bad_url_is_told_the_form_and_shows_no_password(url):
    with pytest.raises(DatabaseError, match="sqlite:///FILE") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
        with pytest.raises(DatabaseError, match="another program"):
            Database(tmp_path / "other.db")
        assert other.execute("SELECT name FROM sqlite_master").fetchall() == [("recipes",)]


def test_a_postgresql_database_with_no_encoding_keeps_text(postgres):
    with psycopg.connect(url := postgres.new_database(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    with Database(url.rpartition("/")[0] + "/plain") as database, database.connect() as connection:
        assert connection.exec_driver_sql("SELECT '♥'::text").scalar() == "♥"
