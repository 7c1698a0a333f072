"""How Python puts a question to the unit."""

import threading

import numpy as np

from woodwave.coaching.choices import Choice
from woodwave.coaching.options import UNDECIDED, choices_of
from woodwave.coaching.proofs.answers import prove
from woodwave.coaching.proofs.record import PROOF, Proof
from woodwave.engine.encoding import MODES, encode
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.searches import solver_for


class _Kept(threading.local):
    """The thread's record, for the sake of its memo: each hint looks at what the last one did."""

    game: Game | None = None
    proof: Proof = None


_kept = _Kept()


def ask(
    question: int, position: Position, mode: Mode, effort: float = 0
) -> tuple[float | None, list[Choice]]:
    """The chance and the distinct choices. ``effort`` is for ``SEARCH``, in multiples of the quick budget."""
    game = position.game
    if _kept.game != game:
        proof = np.zeros(1, PROOF)[0]
        proof["solver"] = solver_for(game)
        _kept.game, _kept.proof = game, proof
    proof = _kept.proof
    proof["question"], proof["start"], proof["mode"] = question, encode(position), MODES[mode]
    proof["nodes"] = int(effort * proof["solver"]["quick_nodes"])
    prove(proof)
    chance = float(proof["chance"])
    return None if chance == UNDECIDED else chance, choices_of(game, proof["options"])
