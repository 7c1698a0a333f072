"""Freecell Solver, through its library, so that no deal pays for starting a process."""

from collections.abc import Iterable, Iterator
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p
from ctypes.util import find_library

from woodwave.rules.game import Game
from woodwave.rules.position import Position
from woodwave.solving.verdicts import Verdict

LIBRARY = find_library("freecell-solver")
_VERDICTS = {0: Verdict.WINNABLE, 1: Verdict.LOST}
_MOST_POSITIONS = 500_000


def board(position: Position) -> bytes:
    """A deal as Freecell Solver reads it."""
    game = position.game
    held = " ".join(str(card) for cell in game.cells for card in position[cell])
    columns = [" ".join(map(str, position[pile])) for pile in game.columns]
    return "\n".join([f"Freecells: {held}", *columns, ""]).encode()


def verdicts(game: Game, boards: Iterable[bytes], method: str) -> Iterator[Verdict]:
    """Its verdict on each board. ``method`` has the options that choose its search."""
    rules = game.description.columns
    options = f"""
        {method} --max-iters {_MOST_POSITIONS}
        --freecells-num {len(game.cells)} --stacks-num {len(game.columns)}
        --sequences-are-built-by {"suit" if rules.build == "suit" else "alternate_color"}
        --empty-stacks-filled-by {"kings" if rules.gap == "king" else "all"}
    """.encode().split()
    library, complaint, read = CDLL(LIBRARY), c_char_p(), c_int()
    library.freecell_solver_user_alloc.restype = c_void_p
    solver = c_void_p(library.freecell_solver_user_alloc())
    arguments, own_options = (c_char_p * len(options))(*options), (c_char_p * 1)()
    try:
        if library.freecell_solver_user_cmd_line_parse_args(
            solver, len(options), arguments, 0, own_options, None, None, byref(complaint), byref(read)
        ):
            raise SystemExit(f"Freecell Solver refuses {options[read.value]!r}: {complaint.value!r}")
        for each in boards:
            yield _VERDICTS.get(library.freecell_solver_user_solve_board(solver, each), Verdict.UNKNOWN)
            library.freecell_solver_user_recycle(solver)
    finally:
        library.freecell_solver_user_free(solver)
