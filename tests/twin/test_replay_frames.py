"""The replay page shows the same tables, in the same words, as programs are given."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from woodwave.play.playthrough import Playthrough
from woodwave.play.replays.view import replay_of
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.web.rendering.assets import described

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def played(game, random):
    play = Playthrough.begin(game, random.randrange(1, 10_000), game.default_mode)
    for turn in range(20):
        if game.has_modes and turn % 8 == 0:
            play = play.switch(random.choice(list(Mode)))
        if moves := play.now.position.legal_moves():
            play = play.move(random.choice(moves))
    return play


def test_every_frame_is_the_step_that_python_describes():
    random = Random(0)
    plays = [played(game, random) for game in GAMES.values()]
    replays = [
        {"game": play.game.slug, "deal": play.record.deal, "record": play.record.played} for play in plays
    ]
    question = json.dumps({"games": [described(game) for game in GAMES.values()], "replays": replays})
    command = ["node", "--no-warnings", str(Path(__file__).with_name("replay-frames.js"))]
    answer = subprocess.run(command, input=question.encode(), stdout=subprocess.PIPE, check=True).stdout
    for replay, shown in zip(map(replay_of, plays), json.loads(answer), strict=True):
        assert (shown["mode"], shown["won"]) == (replay["mode"], replay["won"])
        piles = {}
        for step, frame in zip([replay, *replay["steps"]], shown["frames"], strict=True):
            piles |= {pile["id"]: pile for pile in step["piles"]}
            assert (frame["cursor"], frame["piles"]) == (step["cursor"], list(piles.values()))
            assert frame["played"] == step.get("played", [])
            assert step.get("text", "The start") in frame["text"]
