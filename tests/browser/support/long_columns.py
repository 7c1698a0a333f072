"""For each shape of table, a position with a column as long as play makes it."""

from dataclasses import replace

from tests.browser.support.positions import arranged

_ALTERNATING = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
_SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
_HEARTS = _SPADES.replace("S", "H")
_JUMBLE = "4C 9D QC 2D 7C JD"


def _scorpion():
    unordered = f"{_JUMBLE} 8D 3C 5H KH 9H 2H {' '.join(_SPADES.split()[::-1])}"
    position = arranged("scorpion", {"t1": unordered}, {"t2 t3 t4 t5 t6 t7": 24, "s": 3})
    return replace(position, hidden=(0, 3, 0, 0, 0, 0, 0))


# Each position's longest pile is t1, except in Flow, where it is r1.
LONG_COLUMNS = {
    "wood": arranged("wood", {"t1": _ALTERNATING}, {"r1": 10, "t2 t3 t4 t5 t6 t7 t8": 7, "w": 9, "s": 65}),
    "blondes-and-brunettes": arranged(
        "blondes-and-brunettes",
        {"t1": _ALTERNATING, "f1": "AH"},
        {"r1": 10, "t2 t3 t4 t5 t6 t7 t8 t9": 8, "w": 9, "s": 63},
    ),
    "canfield": arranged("canfield", {"t1": _ALTERNATING, "f1": "AH"}, {"r1": 9, "t2 t3 t4": 3, "w": 26}),
    "wave-motion": arranged("wave-motion", {"t1": _SPADES}, {"r1 r2 r3 r4 r5 r6 r7 r8": 39}),
    "flow": arranged("flow", {"r1": f"{_JUMBLE} {_HEARTS}", "t1": _SPADES}, {"r2 r3 r4 r5 r6 r7 r8": 20}),
    "freecell": arranged(
        "freecell", {"t1": f"{_JUMBLE} {_ALTERNATING}"}, {"c1 c2": 2, "t2 t3 t4 t5 t6 t7 t8": 31}
    ),
    "eight-off": arranged(
        "eight-off", {"t1": f"4C 9D QC 2D 7C {_SPADES}"}, {"c1 c2": 2, "t2 t3 t4 t5 t6 t7": 32}
    ),
    "seahaven-towers": arranged(
        "seahaven-towers", {"t1": f"4C 9D QC 2D {_SPADES}"}, {"c1 c2": 2, "t2 t3 t4 t5 t6 t7 t8 t9 t10": 33}
    ),
    "scorpion": _scorpion(),
}
