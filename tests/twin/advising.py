"""Puts the same questions to both builds of the coach and the solver."""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from woodwave.coaching.advice import next_move
from woodwave.play.playthrough import Playthrough
from woodwave.rules.piles import STOCK
from woodwave.service.practice.answering import answer_at
from woodwave.service.solver import answers, coach_answers
from woodwave.service.solver.answers import Question
from woodwave.solving.known_wins import KnownWins
from woodwave.web.rendering.assets import described

_SCRIPT = Path(__file__).with_name("advise.js")


class Asked(NamedTuple):
    """With no question, it is an answer in Practice."""

    play: Playthrough
    question: Question | None
    moves: tuple = ()
    played: object = None


class Answered(NamedTuple):
    answer: dict
    seconds: float
    bytes: int = 0


def seeded_game(game, deal, mode, slips=0.1) -> Iterator[Playthrough]:
    """Each position of a game by the coach, who now and then moves at random."""
    play, random = Playthrough.begin(game, deal, mode), Random(deal)
    for _ in range(150):
        yield play
        legal = play.now.position.legal_moves()
        move = random.choice(legal) if legal and random.random() < slips else None
        if not (move := move or next_move(coach_answers.sight_of(play))):
            return
        play = play.move(move)


def in_python(questions) -> list[Answered]:
    found = []
    for _, same_game in groupby(questions, lambda asked: asked.play.game):
        known = KnownWins()
        for asked in same_game:
            started = time.process_time()
            answer, known = _answer(asked, known)
            answer.pop("revision", None)
            found.append(Answered(json.loads(json.dumps(answer)), time.process_time() - started))
    return found


def _answer(asked, known):
    play, question, moves, played = asked
    if question in coach_answers.QUESTIONS:
        return coach_answers.answer(question, play, 0, threading.Event()), known
    if question:
        return answers.answer(question, play, 0, known)
    return answer_at(coach_answers.sight_of(play), moves, played), known


def in_webassembly(questions) -> list[Answered]:
    games = [
        {"described": described(game), "questions": [*map(_written, same_game)]}
        for game, same_game in groupby(questions, lambda asked: asked.play.game)
    ]
    # A browser soon optimises code that runs for long. This leaves that work out of the time.
    command = ["node", "--no-warnings", "--no-liftoff", "--no-wasm-lazy-compilation", _SCRIPT]
    output = subprocess.run(command, input=json.dumps(games), stdout=subprocess.PIPE, text=True, check=True)
    return [Answered(**each) for each in json.loads(output.stdout)]


def _written(asked):
    record, sight = asked.play.record, coach_answers.sight_of(asked.play)
    start = {"game": record.game, "deal": record.deal, "layout": None if record.deal else record.start}
    return {
        "question": asked.question,
        "record": {**start, "steps": record.steps, "cursor": record.cursor},
        "moves": [*map(str, asked.moves)],
        "played": asked.played and str(asked.played),
        "stock_seen": STOCK in sight.game.index and None not in sight[STOCK],
    }
