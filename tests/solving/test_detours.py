import pytest

from tests.support.positions import arranged
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.solving.detours import cut_detours
from woodwave.solving.line import Line


@pytest.mark.parametrize(
    ("played", "kept"),
    [
        pytest.param("t1-t2 t2-t3 t3-t1 r1-t2", "r1-t2", id="a loop"),
        pytest.param("t1-t2 r1-t3 t2-t1", "r1-t3", id="taken back later"),
        pytest.param("r1-t2 r2-t3 t2-t4", "r2-t3 r1-t4", id="a needless stop"),
        pytest.param("r1-t2 r1-t3 t2-t3", "r1-t2 r1-t3 t2-t3", id="a stop that uncovers its target"),
    ],
)
def test_only_detours_are_cut(played, kept):
    line = Line(arranged("wave-motion", r1="KC 6H 5H", r2="2D", t1="9S"), Mode.OFF)
    for move in played.split():
        line.play(parse_move(move))
    end = line.position
    cut_detours(line)
    assert (" ".join(map(str, line.moves())), line.position) == (kept, end)
