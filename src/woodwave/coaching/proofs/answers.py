"""The coach's answers where no card is hidden."""

from woodwave.coaching.options import UNDECIDED
from woodwave.coaching.proofs.record import PROOF, Proof
from woodwave.solving.kernel.units import unit


@unit("proofs", PROOF)
def prove(proof: Proof) -> None:
    """Answers the question."""
    proof.chance, proof.options.count = UNDECIDED, 0
