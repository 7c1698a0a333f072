"""For each game, a deal, a building mode, and the player's moves that win it."""

_WOOD = """
s s w-t5 s w-t5 t1-t4 s w-t1 t2-t8 s w-t2 t6-t8 s s w-t6 w-t6 s s s s s s w-t5 s s w-t1 w-t1 s w-t1 s s s s
s s s w-t5 s s s w-t1 t2-t1 w-t2 s s w-t2 s s w-t2 s s s s s w-t2 s w-t5 s s w-t4 s s w-t2 w-t2 s s s w-t3
t7-t3 w-t7 s s w-t2 w-t2 w-t5 w-t4 t6-t2 t6-t5 w-t6 s s w-t6 s s s s s s w-t3 w-t4 w-t5 w-t6 w-t3 w-t8 t5-t3
w-t5 s w-t8 w-t8 w-t7 s s s s w-t4 s s w-t4 s s s s s w-t4 t6-t4 w-t6 w-t1 s s s s s s s w-t6 w-t8 w-t8
t5-t8 w-t5 t6-t7 w-t6 t5-t6 w-t5 s s s s s s
"""
_WAVE_MOTION = """
r1-t1 r1-t2 r1-t3 r1-t4 r1-t3 r2-t5 r7-t5 r2-t6 r2-t7 r2-t8 t4-t8 r5-t4 t8-t4x2 r8-t8 t5-t8x2 r8-t5 t2-t5
r8-t6 t1-t6 r8-t4 r3-t1 r3-t2 t5-t2x2 r3-t5 t3-t5x2 r3-t3 r3-t7 t2-t7x3 r3-t3 t6-t3x3 r3-t2 r5-t2 r5-t6
r8-t6 t1-t6 r4-t1 r8-t1 t6-t1x3 r2-t6 r4-t6 r5-t6 t3-t6x5 r4-t3 t2-t3x2 r4-t2 r7-t2 t3-t2x3 r1-t3 r4-t3
r1-t3 t7-t3x5 r4-t6 t5-t6x3 r2-t5 r2-t7 r5-t7 r5-t3 r7-t3 r6-t3 t7-t3x2 r6-t4 r6-t4 r6-t6 r6-t5 r4-t5
t8-t5x3 r6-t2 t1-t2x5 r7-t2 r7-t1 t2-t1x12 r7-t5
"""

WINNING_LINES = {
    "wood": (1, "always", _WOOD.split()),
    "wave-motion": (1, "safe", _WAVE_MOTION.split()),
}
