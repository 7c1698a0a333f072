"""The schema as it is today. Every change to it needs a migration.

Times are milliseconds since 1970, UTC. A player is the SHA-256 of their cookie, never the cookie itself,
or a random id once they have a row in ``devices``.
"""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("id", String(36), primary_key=True),
    # The record.
    Column("format", Integer, nullable=False),
    Column("game", String(40), nullable=False),
    Column("deal", BigInteger),
    Column("layout", Text),
    Column("steps", Text, nullable=False),
    Column("cursor", Integer, nullable=False),
    # Derived from the record, to save replaying it.
    Column("checkpoint", Text, nullable=False),
    Column("mode", String(10), nullable=False),
    Column("moves", Integer, nullable=False),
    Column("is_won", Boolean, nullable=False),
    # The game's history.
    Column("revision", Integer, nullable=False),
    Column("last_key", String(64), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("clock_ms", BigInteger, nullable=False),
    Column("help", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("is_damaged", Boolean, nullable=False),
    Column("outcome", String(10)),
    Column("result_at", BigInteger),
    Column("result_moves", Integer),
    Column("result_clock_ms", BigInteger),
    Column("result_mode", String(10)),
    Column("daily", String(10)),
    # For a deal that was lost or given up: whether it could have been won. Null until the solver has looked.
    Column("start_verdict", String(10)),
    # Null in a won game whose steps are its winning line.
    Column("winning_steps", Text),
    Column("other_lines", Text, nullable=False, server_default=""),
    Column("revision_lead", Integer, nullable=False, server_default="0"),
    Index("games_to_resume", "player", "game", "is_open", "updated_at"),
    Index("games_by_time", "player", "updated_at"),
    # It holds all that statistics read, so that they never touch a row with its record.
    Index(
        "games_by_result",
        *("player", "result_at", "game", "result_mode", "outcome", "start_verdict", "result_moves"),
        *("result_clock_ms", "help", "deal", "daily", "is_damaged", "id"),
    ),
)

preferences = Table(
    "preferences",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("name", String(80), primary_key=True),
    Column("value", Text, nullable=False),
)

known_wins = Table(
    "known_wins",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("game", String(40), primary_key=True),
    Column("moves", Text, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    # Empty for the review of a link, which is nobody's.
    Column("player", String(64), primary_key=True),
    # A digest of the cards, the line of play and the coach's version.
    Column("id", String(64), primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    # The worker that is at it renews its claim. One that has run out may be taken over.
    Column("claim", String(32), nullable=False),
    Column("claimed_until", BigInteger, nullable=False),
    Column("is_awaited", Boolean, nullable=False),
    Column("has_failed", Boolean, nullable=False),
    Column("done", Integer, nullable=False),
    # The review as compressed JSON, once it is whole.
    Column("body", Text),
    Index("reviews_by_age", "created_at"),
)

# What Progress and Practice need of each finished game's review. It outlasts the review itself.
game_summaries = Table(
    "game_summaries",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("game_id", String(36), primary_key=True),
    # The result that it is about. If the game has another by now, the summary is void.
    Column("result_at", BigInteger, nullable=False),
    Column("result_moves", Integer, nullable=False),
    Column("version", String(16), nullable=False),
    # Null if the game could not be reviewed.
    Column("cost", Double),
    # Null if it is not known.
    Column("coach_won", Boolean),
    Column("line", String(64), nullable=False),
    # JSON: the cursor, the cost and the theme of each. Those of earlier releases have no theme.
    Column("mistakes", Text, nullable=False),
    # JSON: the cost of each theme. Null in summaries of earlier releases, whose cost left out small errors.
    Column("habits", Text),
    # The part of the cost that came from stopping. Null where habits is.
    Column("chance_left", Double),
)

practice = Table(
    "practice",
    metadata,
    Column("player", String(64), primary_key=True),
    # A digest of the code.
    Column("id", String(16), primary_key=True),
    # The position as the player sees it, the deal or layout that it came from, and the move made there.
    Column("code", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("played", String(16), nullable=False),
    Column("tried_at", BigInteger, nullable=False),
    Column("level", Integer, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    # The SHA-256 of the device's cookie.
    Column("digest", String(64), primary_key=True),
    Column("player", String(64), nullable=False),
    Column("name", String(40), nullable=False),
    Column("linked_at", BigInteger, nullable=False),
    # A player who joined this one, until all their games are merged.
    Column("merging", String(64)),
    # The SHA-256 of the code that the device is showing.
    Column("code", String(64)),
    Column("code_until", BigInteger),
    Index("devices_by_player", "player"),
    Index("devices_by_code", "code", unique=True),
)

# The tag of each cookie that was deleted or unlinked. It stays for good, as unsent play in a browser may.
retired = Table("retired", metadata, Column("tag", String(64), primary_key=True))

# When each player who has anything stored last sent a request, to within an hour.
visits = Table(
    "visits",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

usage = Table(
    "usage",
    metadata,
    Column("until", BigInteger, primary_key=True),
    # A digest of a player or an address, with the period.
    Column("subject", String(64), primary_key=True),
    Column("allowance", String(20), primary_key=True),
    Column("used", BigInteger, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("message", Text, nullable=False),
    Column("reply_to", Text, nullable=False),
    Column("attachment", Text),
)
