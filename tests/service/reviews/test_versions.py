"""Stored reviews are kept until ``REVIEW_VERSION`` changes, so it must change whenever a review does.

After raising it, record the samples again: ``python -m tests.service.reviews.test_versions``.
"""

from pathlib import Path
from random import Random

import woodwave
from woodwave.coaching.reviews.summary import summary
from woodwave.rules.automatic import build, play_turn
from woodwave.service.reviews import versions

RECORDED = Path(__file__).with_name(f"sample-reviews-{versions.REVIEW_VERSION}.txt")
SAMPLES = [
    ("wood", 1),
    ("canfield", 1),
    ("scorpion", 2),
    ("klondike", 1),
    ("spider", 1),
    ("wave-motion", 1),
    ("freecell", 1),
]
MOVES_IN_A_SAMPLE = 16


def random_moves(start):
    """They depend on the rules alone, and on no player of ours."""
    random, mode, moves = Random(1), start.game.default_mode, []
    position = build(start, mode)[0]
    while len(moves) < MOVES_IN_A_SAMPLE and (legal := sorted(position.legal_moves(), key=str)):
        moves.append(legal[int(random.random() * len(legal))])
        position = play_turn(position, moves[-1], mode)[0]
    return moves


def sample_reviews():
    for game, number in SAMPLES:
        start = woodwave.deal(game, number)
        marks = woodwave.review(start, random_moves(start))
        yield f"{game} {number}: {summary(marks)}"
        yield "  " + " ".join("?" if mark.chance is None else f"{mark.chance:.0%}" for mark in marks)
        for mark in (mark for mark in marks if mark.better):
            yield f"  {mark.move} {mark.grade}, better {mark.better}: {mark.reason} {mark.why_lost}".rstrip()


def test_the_sample_reviews_are_those_that_were_recorded_for_this_version():
    assert list(sample_reviews()) == RECORDED.read_text(encoding="utf-8").splitlines(), __doc__


def test_the_version_reads_the_weights_and_no_source(monkeypatch):
    read, version = [], versions.coach_version()
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or b"other bytes")
    assert versions.coach_version.__wrapped__() != version
    assert {path.suffix for path in read} == {".gz"}


if __name__ == "__main__":
    # Never over an existing file, so that other reviews need another number.
    with RECORDED.open("x", encoding="utf-8", newline="\n") as file:
        file.writelines([f"{line}\n" for line in sample_reviews()])
    for earlier in set(RECORDED.parent.glob("sample-reviews-*.txt")) - {RECORDED}:
        earlier.unlink()
