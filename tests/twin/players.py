"""Seeded games that between them meet every rule."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from tests.support.descriptions import described, random_game
from tests.support.winning_lines import WINNING_LINES
from tests.twin.transcript import Transcript
from woodwave.play.catalogue import deal_list
from woodwave.play.daily import FIRST_DAY, daily_deal
from woodwave.play.finish import finishing_moves
from woodwave.play.record import MOST_STEPS
from woodwave.rules import games
from woodwave.rules.cards import height
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.rules.shuffle import LAST_DEAL

# The shuffle draws its numbers in another way from 2^31, and again from 2^32.
_EXTREME_DEALS = (1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, LAST_DEAL)
_CONTROLS = ("undo", "undo", "undo", "redo", "redo", "finish", "leave", "resume")
# Long runs with some room, but too little: each way of saying how much there is.
_CRAMPED_FREECELL = """game: freecell
f1: AC 2C 3C 4C 5C
f2: AD 2D 3D 4D 5D
f3: AH 2H 3H 4H 5H
f4: AS 2S 3S 4S 5S
c1: 6C
c2: 6D
c3: 6H
c4: 6S
t1: KC QD JC TD 9C 8D 7C
t2: KD QC JD TC 9D 8C 7D
t3: KH QS JH TS 9H 8S 7H
t4: KS
t5: QH JS TH 9S 8H 7S
t6:
t7:
t8:"""
_CANFIELD_WITHOUT_A_STOCK = "\n".join(
    [
        "game: canfield\nbase: A",
        *(f"f{n}: " + " ".join(rank + suit for rank in "A23456789TJQ") for n, suit in enumerate("CDHS", 1)),
        "r1:\nt1: KC\nt2: KD\nt3: KH\nt4: KS\nw:\ns:",
    ]
)
# Rules that a random description seldom both has and comes to.
_RARE_GAMES = (
    """decks = 2
    suits = 1
    foundations = { takes = "suit" }
    columns = { cards = [7, 6, 7, 6, 13], face_down = [0, 0, 2, 0, 1], build = "any", lift = "suit-run" }
    stock = { to = "columns", over_gaps = false }""",
    """foundations = { takes = "suit" }
    columns = { cards = [6, 7, 13, 6, 7], build = "suit", lift = "run", refill = ["stock"] }""",
    """foundations = { base = "drawn", dealt = "one", take_back = true }
    cells = { count = 1 }
    columns = { cards = [6, 6, 0, 9, 4], build = "any", lift = "supermove", gap = "king" }""",
    """[columns]
    cards = [0, 2]
    build = "any"
    lift = "run"
    gap = "none"
    refill = ["waste", "stock"]""",
    """columns = { cards = [13, 13, 13, 13], build = "suit", lift = "run" }""",
    """goal = "suits"
    columns = { cards = [13, 13, 13, 6, 7], build = "suit", lift = "any" }""",
)


def play_edge_cases(transcript: Transcript) -> None:
    """What random games would seldom or never come to."""
    for game in GAMES.values():
        transcript.lay_out(game)
        cycle = deal_list(game).daily
        for days in (-1, 0, 1, 59, *range(395, 404), 790, 1_100, cycle, 3_000, 5_002, 40_000):
            transcript.daily(game, FIRST_DAY + timedelta(days))
        # What the stride deals on 1 February 2027, and a deal that neither rule does.
        for played in (list(deal_list(game).levels)[396 * 1_237 % cycle], 10**6):
            transcript.daily(game, FIRST_DAY + timedelta(396), played)
        for number in _EXTREME_DEALS[-1:] if game.parent else _EXTREME_DEALS:
            transcript.begin(game, number, None)
        transcript.begin(game, daily_deal(game, FIRST_DAY), None, FIRST_DAY)
        transcript.command("move", move="t1t2")
        transcript.command("mode", mode="never")
    for _ in range(12):
        transcript.begin(GAMES["freecell"], _CRAMPED_FREECELL, Mode.OFF)
        _wander(transcript, 15)
    transcript.begin(GAMES["freecell"], _CRAMPED_FREECELL, Mode.OFF)
    for move in ("t1-t6", "t2-t7", "t5-t4x6"):
        transcript.command("move", move=move)
    transcript.begin(GAMES["canfield"], _CANFIELD_WITHOUT_A_STOCK, Mode.OFF)
    transcript.command("move", move="s")
    for number, text in enumerate(_RARE_GAMES):
        play_new_game(transcript, described(f'title = "Rare"\n{text}', f"rare-{number}"), 40)
    _damage_records(transcript)
    _reach_the_step_limit(transcript)


def play_round(transcript: Transcript, game: Game) -> None:
    """A random deal in each mode, a win with detours, and games pasted from along that win."""
    random = transcript.random
    for mode in Mode:
        transcript.begin(game, random.randint(1, random.choice((2_000, LAST_DEAL))), mode)
        _wander(transcript, 40)
        _play_until_stuck(transcript)
    # With a stock that comes round, random play often runs out of moves to try before it is stuck.
    for number in range(1, 30):
        if (game.slug, "stuck") not in transcript.seen:
            transcript.begin(game, number, None)
            _play_until_stuck(transcript)
    layouts = _win(transcript, game)
    # Where building ends the game by itself, only a player who builds by hand is offered Finish.
    transcript.begin(game, layouts[-1], Mode.OFF)
    transcript.command("move", move=WINNING_LINES[game.slug][2][-1])
    transcript.command("finish")
    for mode in Mode:
        for layout in (random.choice(layouts), random.choice(layouts[-12:])):
            transcript.begin(game, layout, mode)
            _wander(transcript, 25)


def play_briefly(transcript: Transcript, game: Game, commands: int = 25) -> None:
    """A random deal, and the same with its cards sorted, in which random moves get much further."""
    random = transcript.random
    number = random.randint(1, LAST_DEAL)
    for cards in (number, str(_sorted(games.deal(game, number)))):
        transcript.begin(game, cards, random.choice(list(Mode)))
        transcript.command("finish")
        _wander(transcript, commands)


def play_new_game(transcript: Transcript, game: Game, commands: int = 25) -> None:
    """Lays out and plays a game that is only a description."""
    with _built_in(game):
        transcript.lay_out(game)
        play_briefly(transcript, game, commands)


def play_random_game(transcript: Transcript) -> None:
    play_new_game(
        transcript, Game(f"random-{transcript.positions}", random_game(transcript.random).description)
    )


@contextmanager
def _built_in(game: Game) -> Iterator[None]:
    """A record finds its game by name, and a view looks up its deal's level."""
    with (
        patch.dict(games._BY_NAME, {games.squeezed(game.slug): game}),
        patch("woodwave.play.view.catalogue", lambda game: {}),
        patch("woodwave.service.games.states.catalogue", lambda game: {}),
    ):
        yield


def _sorted(dealt: Position) -> Position:
    """Suit after suit from the highest card down, through the columns and then the other piles."""
    game = dealt.game
    piles = [*game.columns, *(pile for pile in game.piles if pile.kind not in "ft")]
    copies, order = Counter(), []
    for card in (card for pile in piles for card in dealt[pile]):
        copies[card] += 1
        order.append((copies[card], card.suit, -height(card, dealt.base), card))
    cards = (card for *_, card in sorted(order))
    return dealt.with_piles({pile: tuple(next(cards) for _ in dealt[pile]) for pile in piles})


def play_canfield_until_stuck(transcript: Transcript) -> None:
    """Its stock still turns, so the search for progress has some way to go."""
    transcript.begin(GAMES["canfield"], 1, None)
    while not transcript.game.result:
        _move(transcript)


def _wander(transcript: Transcript, commands: int) -> None:
    random = transcript.random
    for _ in range(commands):
        roll = random.randrange(100)
        if roll < 70:
            _move(transcript)
        elif roll < 85:
            transcript.command(random.choice(_CONTROLS))
        elif roll < 89:
            transcript.command("mode", mode=random.choice(list(Mode)))
        elif roll < 91:
            transcript.command("rewind", cursor=random.randint(0, len(transcript.game.play.record.steps) + 1))
        elif roll < 92:
            transcript.command("restart")
        elif roll < 93:
            transcript.command("help", kind="hint")
        elif roll < 95:
            transcript.restore()
        else:
            piles = random.choices(transcript.position.game.piles, k=2)
            transcript.command("move", move=random.choice(("s", "-".join(map(str, piles)))))


def _move(transcript: Transcript) -> None:
    """Moves that only shuffle cards about are rare, so that the game gets somewhere."""
    moves = transcript.position.legal_moves()
    weights = [1 if move.source.kind in "tf" and move.target.kind == "t" else 8 for move in moves]
    transcript.command("move", move=str(transcript.random.choices(moves, weights)[0]) if moves else "s")


def _play_until_stuck(transcript: Transcript) -> None:
    transcript.command("resume")
    for _ in range(160):
        if transcript.game.result:
            break
        _move(transcript)
    _wander(transcript, 6)


def _win(transcript: Transcript, game: Game) -> list[str]:
    """Returns the layouts on the way."""
    number, mode, moves = WINNING_LINES[game.slug]
    transcript.begin(game, number, Mode(mode))
    layouts = []
    for move in moves:
        layouts.append(str(transcript.position))
        record = transcript.game.play.record
        if finishing_moves(transcript.game.play.now):
            transcript.command("finish")
        elif transcript.random.random() < 0.1:
            for _ in range(3):
                _move(transcript)
        if transcript.game.play.record != record:
            transcript.command("rewind", cursor=record.cursor)
        transcript.command("move", move=move)
    _wander(transcript, 15)
    for control in ("restart", "redo", "undo", "leave", "resume"):
        transcript.command(control)
    return layouts


def _damage_records(transcript: Transcript) -> None:
    transcript.begin(GAMES["canfield"], 1, Mode.OFF)
    for steps, cursor in [
        (("auto:off",), 0),
        (("auto:off",), 2),
        (("s",), 1),
        (("auto:off", "s", "s-t1"), 1),
        (("auto:off", "?"), 2),
        (("auto:off", "auto:never"), 2),
        (("auto:off", "s w-f1"), 2),
    ]:
        transcript.restore(replace(transcript.game.play.record, steps=steps, cursor=cursor))


def _reach_the_step_limit(transcript: Transcript) -> None:
    transcript.begin(GAMES["canfield"], 1, Mode.OFF)
    transcript.restore(transcript.game.play.record.along(("auto:off", *["s"] * (MOST_STEPS - 1))))
    for _ in range(2):
        transcript.command("move", move="s")
    transcript.command("mode", mode="safe")
    for control in ("undo", "redo", "leave", "restart"):
        transcript.command(control)
