import pytest

from tests.support.positions import arranged, codes
from woodwave.rules.cards import PACK
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.solving.budget import Budget
from woodwave.solving.finding import TIDY, find_tidy_line
from woodwave.solving.line import Line
from woodwave.solving.solver import believed, finder_for

OTHERS = codes(card for card in PACK if str(card) not in "KC 6H 5H 2D 9S")
START = arranged("wave-motion", r1="KC 6H 5H", r2="2D", t1="9S", t8=OTHERS)


@pytest.mark.parametrize(
    ("played", "kept", "ending"),
    [
        pytest.param("t1-t2 t2-t3 t3-t1 r1-t2", "r1-t2", "r1-t3 r1-t4 r2-t5", id="a loop"),
        pytest.param("t1-t2 r1-t3 t2-t1", "r1-t3", "r1-t4 r1-t5 r2-t6", id="taken back later"),
        pytest.param("r1-t2 r2-t3 t2-t4", "r2-t3 r1-t4", "r1-t5 r1-t6", id="a needless stop"),
        pytest.param("r1-t2 r1-t3 t2-t3", "r1-t2 r1-t3 t2-t3", "r1-t4 r2-t5", id="a stop that uncovers"),
    ],
)
def test_only_detours_are_cut(played, kept, ending):
    line = Line(START, Mode.OFF)
    for move in f"{played} {ending}".split():
        line.play(parse_move(move))
    job = finder_for(START.game).new_job(line, Budget())
    job["task"] = TIDY
    find_tidy_line(job)
    _, tidy = believed(START, Mode.OFF, job["outcome"], job["moves"][: job["length"]].tolist())
    assert (codes(tidy.moves()), tidy.position) == (f"{kept} {ending}", line.position)
