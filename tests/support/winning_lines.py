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
_FLOW = """
r2-t1 r5-r2 r5-t2 r5-r7 r5-r6 r5-t2 r2-t3x2 r2-r7 r7-r2x3 r2-t4x5 r8-r2 r6-t5x2 r6-r8 r1-r6 r1-t6 r1-t1x2
t5-t1x2 r3-t5 r7-r3 r1-r7 r6-r1x2 r1-t4x3 r6-t7 r6-t4 r2-r6x2 r6-t2x3 r3-r2x2 r7-r3x2 r4-r7 r7-r5x2 r2-r7x3
r4-t8 r1-r4 r4-t8x2 r4-t5 r4-t7 r4-t6 r3-r4x3 r4-r5x4 r7-r3x4 r3-t1x6 r3-t8 r8-r3x2 r8-t1 r3-r8x3 r8-t4x4
r8-r5 r8-t1 t3-t8x2 t8-t5x6 t5-t7x8 t7-t6x10 t6-r7x12 t2-r5x5 r7-t2x13 r5-t3x13
"""
_SCORPION = """
t2-t6 t7-t2x3 t4-t7x4 t7-t6 t2-t7x4 t7-t6x9 t2-t3 t5-t3 t6-t5x5 s t3-t1x7 t3-t7 t1-t3x5 t5-t1x6 t6-t7x8
t1-t2x12 t2-t1x14 t2-t7 t2-t6 t7-t2x11 t1-t7x11 t7-t1 t5-t7x4 t2-t6x2 t7-t6 t7-t6x2 t2-t7x10 t1-t2x5 t3-t1x6
t3-t7 t4-t3 t4-t3 t4-t5 t7-t3x3 t6-t3x7 t2-t6x3 t7-t4x4 t6-t4x5 t1-t2x7 t1-t3 t7-t1x6 t2-t7 t4-t2x4 t2-t6x7
t6-t4x8 t7-t2x8 t7-t3 t3-t6x3 t5-t3x2 t6-t1x4 t1-t7x11
"""
_FREECELL = """
t6-t7 t2-c1 t2-t7 t5-t1 t5-t4 t3-t5 t8-c2 t8-t1 t8-t6 t7-t8x3 t3-f4 t3-t4 t3-t5 t3-t8 t3-f2 t3-f3 t6-t8x2
t4-t3x3 t2-c2 t2-c3 t1-f3 t2-f4 t6-t2 t6-f3 t5-t2x3 t1-f1 t1-t5 t1-t5 t4-t2 t1-t6 t1-t3x2 t4-f2 t8-f3 t7-c4
t4-f2
"""
_CANFIELD = """
t2-t1 s s s s s w-f3 s s s w-t2 t4-t2 r1-t3 w-t3 s s s w-f4 s w-f4 s s s w-t3 w-f2 s s s s w-t1 t4-t1 r1-t1
r1-t1 t3-t1x4 t4-t3 r1-t2 t4-t2 s s w-f4 t1-f4 s s s s s s t2-t4x5 w-t2 s w-t2 s t3-t2x2 w-t3 s s w-f1 s
t2-t3x4 w-t2 w-f2 s s s t3-t2x5 w-t3 w-f3 s s w-f4 s s s s s s w-f3 t1-t3 t1-f4 t4-f4 w-t1 s t3-t1 w-t3 s s
w-f2 s s s s w-f2 s s w-f1 s s s w-f2 s w-f1 s s s s w-f1 s w-f3 s w-t3 t4-f3 t2-t1 t2-f3 s s w-f3 w-f1 w-f2
s w-f1 w-f3
"""
_BLONDES_AND_BRUNETTES = """
t7-t2 t9-t3 t4-f1 r1-f1 t1-f3 r1-f3 t1-f2 t8-f5 t7-t8 s s w-t7 s t5-f5 s t5-f4 w-t5 s s s s s w-f3 t7-f3 s
t7-f3 s s s s s w-t6 w-t6 s t4-t6 w-t4 s w-f1 t8-f1 t5-f1 t5-f1 r1-f1 s s w-f5 s s s s t1-f5 s s s w-f3
t2-f3 t2-f3 s w-f1 w-f1 w-f1 r1-f1 r1-f3 t9-f3 t5-f1 s s s w-t5 s w-t2 s t7-t1 s s s w-t3 s s s s s s t1-f7
t1-f7 s w-f5 t3-f5 t3-f5 t7-f7 t3-f5 t5-f5 s w-f2 r1-f2 t3-f2 w-t5 s s w-f5 s t2-f4 t2-f4 t2-t3 w-t3 s w-f3
t7-f3 w-f7 s w-f7 t4-f7 t4-f7 r1-f7 s w-t6 s w-f5 t9-f5 t1-t6 t4-f7 t4-f7 t4-f7 t9-t2 t9-t4 s w-t3 s w-f2
t6-f2 t6-f2 t3-f2 s t3-f2 t2-f2 s s s s s t8-f4 t1-f4 t6-f4 t6-f4 t3-f4 t2-f2
"""
_CANFIELD_DRAW_1 = """
s s s s r1-t1 s s s s s s w-f2 s s s s s w-f2 s s s s s s w-t2 s s s s s s s s s s s s w-f1 t3-f1 r1-f1 s
w-f2 w-t1 s s s s s s s w-t2 s s s s s s s s s s w-f4 w-t3 w-t2 s s w-t2 t1-t2x3 s s s s s s s s s s s s s
w-f1 w-t1 s s s w-t1 r1-t1 s s s w-t1 s w-t1 t3-t1x2 s s s s s s s s s s s s s s s s s s s s s s s s w-t1
"""
_FREECELL_3_CELLS = """
t7-t4 t6-c1 t2-c2 t2-t7 t6-c3 t2-t6 t4-f2 t5-t2 t8-t7 t5-t8 t4-t5 t4-c2 c2-f1 t4-t6 t4-c2 t4-f2 t5-f1 t5-f2
c1-f2 t8-t6x2 t8-t2 t8-f2 t4-t5 t5-t6x2 t2-t4x3 t2-c1 t6-f3 t3-f3 t1-t7 t1-t2 t1-t5 t1-t8 t1-f3 t1-f3 t5-f3
c3-f3 t6-f2 t7-f2 t6-f2 t8-f2 t7-t6x2 t7-c1 t4-f3 t3-f2 t6-t1
"""
_FREECELL_2_CELLS = """
t1-c1 t1-t2 t8-c2 t3-c2 t6-t1 t6-t3 t6-t1 t6-t2 t4-t2 t4-f1 t5-f1 t6-t7 t5-t3 t5-t3 t5-f1 t4-t5 t4-t1 c1-t4
t1-t5x2 t2-t5x4 t3-t2x4 t3-t2 t3-t5x2 c2-f3 t2-t3x6 t2-f3 t1-t6x2 t1-c1 t8-t1 t8-f2 t7-f2 t5-c2 t5-f2 t4-f2
t4-f3 t4-t8 t7-t4 t7-f2 t2-t4 t2-f4 t8-f1 t5-f2 t1-f2 t3-f1 t7-f1 t5-f2 t7-f2 t4-f3 t8-c1
"""
_BAKERS_GAME = """
t4-c1 t6-c2 t6-c3 t8-t6 t4-c4 t8-t1 t8-c1 t8-t4 t4-t6x2 t8-t4 t2-t7 t4-t8x2 c1-t8 t2-t8 t5-c1 t2-c4 c3-t7
t5-c3 t2-c2 t2-t5 t1-t2x2 t1-t8 t1-t4 t6-t1 t7-t8
"""
_EIGHT_OFF = """
t2-c5 t2-c6 t6-c2 t6-t7 t4-c7 t1-c4 t1-t7 t1-c7 t5-c8 t3-t5 t8-t6 t5-t1x2 t4-t6 t4-c1 t8-c2 t6-c6 t7-c3
"""
_SEAHAVEN_TOWERS = """
t8-c3 t8-t7 t9-c4 t8-t9 c3-t9 t8-c3 t2-t8 c4-t8 t10-t8 t5-c4 t5-t8 t1-t8 t2-t8 c3-t8 t5-t8 t1-t5 t4-t2 t4-c3
t1-t10 t3-t1 t7-c3 t4-c3 t10-c1
"""
_KLONDIKE = """
t6-t5 s s s s s s s s s w-t5 s s s s s s s s s s s s s s s t2-t4 s s s w-t3 w-t2 t5-t3x3 t5-t1 t5-f2 t4-t1x2
t6-t2 t7-t6 t3-t7x5 s w-f2 s s s w-f2 t5-f2 t7-t5x6 w-f1 s s s s s w-t4 w-t1 s s s s s s s s w-t1 t6-t1x2
w-t1 s s s s s s s w-f4 s s w-f2 t7-f2 t6-f2 t1-f4 t3-t4 s s w-f4 t1-f4 s s w-t6 t4-t6x2 s t7-f1 s
"""
_KLONDIKE_DRAW_3 = """
t6-t5 s s s s s s s s w-f1 s s s s s s w-f2 s s s w-t3 t5-t3x2 t5-t1 t5-f1 s s w-f1 s w-f1 t4-t1 t5-f1 s s s
s s s s t1-t5x2 t2-t5 w-t3 w-t6 s s w-t5 s w-f1 s w-t5 w-t3 s s w-t3 s s w-t3 w-f2 w-t1 t6-t1x2 t6-t5 t7-t5
t7-t2 t3-t2x8 t7-f2 t7-f1 t6-f1 t4-f3 t7-t1 t3-t4 t3-f2 s s w-f2 t5-f2 w-f3 w-f4 w-f4 f1-t1 w-t1 w-f4 t7-t5
s w-t7 w-f4 w-t3 t4-t3x2
"""
_YUKON = """
t6-t1x2 t2-t6x5 t4-t2x5 t2-t1 t3-t2x3 t6-t3x8 t6-f1 t2-t6x5 t3-t1 t5-t3x5 t7-t1 t6-f2 t3-t1x6 t3-t4 t3-t4x6
t1-t3x2 t1-t3 t1-f2 t1-t4x7 t3-t1x4 t4-t3x8 t4-f3 t4-t1 t3-t4 t3-f3 t4-t3x2 t5-t4 t5-t1 t6-t5x5 t6-f2 t7-f2
t6-f3 t3-t6x9 t7-t3x2 t7-f3 t7-t6 t7-f1 t7-t5 t4-t2x2
"""
_SPIDER_1_SUIT = """
t9-t5 t9-t2 t1-t5 t2-t1x2 t2-t4 t2-t7 t3-t8 s t6-t7 t6-t1 t6-t9 t5-t6 t4-t9 t6-t4x2 t6-t10 t2-t6x2 t5-t9x3
t5-t10 t5-t2 t5-t3 t5-t6 t2-t3x2 t2-t1 t8-t1 t8-t7x2 t1-t10x4 t3-t6x4 t6-t8x8 t3-t2 t3-t5 t2-t3 t4-t7
t7-t9x6 t9-t3x11 t8-t10x6 t8-t2x3 t2-t8x3 t8-t2x4 t9-t6 t8-t7 s t5-t1 t5-t7 t8-t4 t8-t9 t1-t9x2 t10-t1
t9-t3x4 t9-t4 t6-t9 t4-t2x3 t2-t5x4 t3-t2x5 t10-t8 t2-t5x7 t9-t10x2 s t5-t1x12 t3-t7 t9-t2 t1-t8x4 t7-t5x4
t8-t7x5 t7-t5x6 s t5-t3 t5-t2x10 t3-t1x2 t6-t9 t2-t9x11 t9-t4 t6-t5 t6-t8 t4-t6x2 t4-t9 t4-t1x3 t4-t7 t5-t4
t4-t5x2 t4-t9 t4-t10 t1-t10x6 s t9-t5x3 t5-t1x6 t10-t3x9 t4-t10 t4-t10 t3-t6x10 t10-t4x3 t10-t1x3 t8-t10
t7-t1 t1-t8x11 t8-t4 t10-t5x2 t7-t10x3 t7-t4 t7-t4 t7-t3 t7-t5 t5-t4x3 t2-t4x3 t10-t2x4 t1-t10 t4-t1x12
t1-t2 t2-t1x7 t1-t10x8 t3-t1x2 t1-t3x2 t3-t10x3
"""
_SPIDER_2_SUITS = """
t7-t9 t7-t6 t7-t6 t9-t5x2 t7-t9 t2-t7 t9-t7x2 t2-t4 t3-t8 t2-t5 s t7-t2 t7-t2x4 t9-t10 t9-t1 t2-t7x5 t2-t8
t7-t8x5 t2-t7 t2-t9 t2-t1 t5-t9 t5-t4x4 t8-t4x5 t8-t1x2 t9-t8 t8-t3x3 t9-t6x2 t5-t9 t5-t6 t1-t9x5 t1-t2
t6-t1x3 t4-t9x5 t5-t6 t5-t4 t3-t4x4 t9-t5x5 s t5-t1 t5-t3x5 t6-t9x3 t6-t7x3 t7-t6x4 t10-t9 t3-t6x6 t4-t3
t4-t3x10 t6-t10x11 t10-t8 t10-t5 t10-t7 t10-t8 t3-t10x12 t8-t3 t3-t10x2 t7-t10x2 t1-t4 t2-t3 t1-t5 t6-t5
t6-t7 t6-t8 t2-t6 t3-t2x2 t10-t8x2 s t5-t2x2 t9-t5 t9-t1x12 t8-t7x3 t8-t6 t3-t6 t7-t8x4 t1-t8x4 t1-t9 t10-t1
t4-t10 s t3-t1 t6-t8 t7-t6 t7-t4 t2-t8 t9-t7 t9-t7 t5-t1 t2-t3 t6-t9x4 s t9-t3x5 t5-t9 t10-t5 t9-t10 t3-t1x6
t6-t9 t6-t10 t2-t6x3 t9-t2 t5-t9x3 t6-t5x3 t5-t1x4 t4-t5 t1-t4x11 t7-t4 t4-t1x4 t4-t6 t4-t2 t1-t4x5 t8-t1
t10-t2x3 t4-t2x6 t8-t2x3 t8-t2x10 t4-t8 t10-t8 t10-t4x2 t1-t4x3 t1-t2x2 t1-t4 t4-t1x7 t1-t7x8 t5-t2 t8-t1x3
t8-t2 t8-t1 t9-t8x3 t8-t6x4 t6-t1x5 t1-t2x9 t7-t1x7 t3-t2x2 t2-t3x2 t3-t1x3 t1-t7x10
"""
_FORTY_THIEVES = """
t2-t8 t4-t6 s s w-t1 s w-t7 s s t4-t8 s s w-f1 s s s t4-f2 t4-t10 t5-t4 t5-t8 t5-t4 t2-t5 t2-t10 t1-t2 t1-t4
t2-t4 t1-f2 t1-t2 t1-t4 w-t1 t8-t2 w-t2 s s s s s s s s w-t7 s w-t3 s s w-f3 s s s w-t5 s s w-t3 s s s s
w-t7 s s s s s s s s s s s s s w-t1 s s s w-f2 t2-f2 t2-f2 t2-f2 s s t6-t2 t6-t7 t6-f5 s t4-f5 t4-f5 t4-f5
t4-f5 t2-f5 t7-f5 t7-f5 t7-f5 t7-f5 t7-f5 t7-t1 t7-f1 t7-f3 w-t2 w-t7 t10-f1 t10-f1 t10-f1 t2-f1 w-t2 w-f3
t6-f3 t6-t10 t4-t10 t9-t4 t1-f3 t1-f3 t1-f3 t8-t1 t8-f2 t8-f2 t9-f2 w-t6 t5-f2 t5-f2 t8-t5 w-t9 w-f3 w-t4
w-t7 w-f2 t8-t4 t3-t6 s s w-f3 t2-f3 t3-t2 t3-t8 t2-t8 w-t2 w-t4 s s w-f1 t6-f1 t6-f1 w-t6 w-f1 w-f1 w-t10
w-f1 s s w-t1 t5-t1 t3-t5 t3-t10 w-t3 s w-f5 s s s s w-t1 s w-f3 s w-t6 s w-t2 t3-t2 w-t2 w-t3 s w-t7 w-t1
w-t6 w-t2 w-t3 t10-t4
"""
_SPIDER = """
t9-t5 t7-t5 t7-t6 t7-t6 t7-t9 t3-t8 t9-t2x2 t2-t4x3 t8-t7x2 s t2-t8 t7-t8 t7-t3x2 t7-t8 t5-t3 t2-t8 t9-t10
t2-t5 t9-t1 t2-t7 t2-t9 t2-t1 t5-t7 t5-t1 t9-t2x2 t5-t4x2 t5-t9 t8-t7x3 t5-t2 t5-t6 t5-t8 t6-t8x2 t8-t4x5
t1-t5x3 t1-t9 t5-t9x3 t6-t5x3 t6-t10 t6-t7 t2-t7 s t5-t1 t5-t7x3 t3-t7 t7-t4x5 t7-t1 t10-t7 t8-t10 t10-t5x4
t10-t5 t10-t9 t1-t9x3 t10-t1 t10-t5 t2-t10 t1-t5x2 t2-t1x2 t4-t2x5 t4-t10 t7-t4x2 t7-t5x3 t4-t5x2 t6-t4
t2-t10x5 t6-t2 t6-t8 t10-t6x5 t10-t2 t6-t2x5 t7-t6 t7-t8 t1-t7x3 t6-t8 t1-t6 t10-t1 t6-t10 t5-t6x2 t9-t5x2 s
t7-t6 t7-t8x3 t4-t6 t5-t4 t2-t7 t8-t2x4 t5-t6x6 t8-t5 s t2-t6 t2-t6x9 t2-t4x2 t4-t2x3 t4-t2x10 t4-t5x4 t4-t3
t10-t4 t6-t10x10 t10-t8x11 t5-t8 t2-t1x6 t5-t7x4 t5-t2 t3-t2 t6-t9 t6-t4x8 s t3-t1 t9-t3 t6-t9 t6-t1 t5-t1
t5-t1 t3-t5x3 t3-t5x4 t4-t3 t4-t9x10 t5-t4x5 t7-t5x5 t4-t7x5 t4-t1 t5-t1x5 t8-t5 t8-t4 t7-t4x6 t6-t7x2 t5-t6
t4-t5x5 t5-t8x7 t6-t4 t5-t6 t9-t5x8 t1-t5x5 t1-t9x3 t8-t1x8 t6-t8 t2-t6 t2-t9 t2-t3x5 t1-t2x10 t3-t1x5 t3-t2
t1-t3x6 t1-t3x5 t1-t8x2 t3-t1x12 t2-t1 t4-t8 t3-t2 t9-t3x8 t5-t4x5 t3-t5x9 t6-t3 t8-t2x4 t7-t6x2 t3-t7x2
t6-t3x2 t1-t6x3 t7-t1x3 t9-t7 t10-t9 t1-t2x4 t1-t10 t9-t1x3 t3-t9x3 t4-t3x5 t9-t4x5 t4-t9x6 t4-t8x2 t9-t4x9
t8-t9x3 t8-t6 t3-t8x5 t8-t9x6 t9-t6x9 t8-t5 t1-t5x3 t2-t9x9 t9-t10x10 t4-t9x10 t9-t7x12
"""

WINNING_LINES = {
    "wood": (1, "always", _WOOD.split()),
    "wave-motion": (1, "safe", _WAVE_MOTION.split()),
    "flow": (8, "safe", _FLOW.split()),
    "scorpion": (33, "safe", _SCORPION.split()),
    "freecell": (8, "safe", _FREECELL.split()),
    "canfield": (27, "safe", _CANFIELD.split()),
    "blondes-and-brunettes": (6, "safe", _BLONDES_AND_BRUNETTES.split()),
    "canfield-draw-1": (17, "safe", _CANFIELD_DRAW_1.split()),
    "freecell-3-cells": (13, "safe", _FREECELL_3_CELLS.split()),
    "freecell-2-cells": (19, "safe", _FREECELL_2_CELLS.split()),
    "bakers-game": (13, "safe", _BAKERS_GAME.split()),
    "eight-off": (13, "safe", _EIGHT_OFF.split()),
    "seahaven-towers": (9, "safe", _SEAHAVEN_TOWERS.split()),
    "klondike": (6, "safe", _KLONDIKE.split()),
    "klondike-draw-3": (6, "safe", _KLONDIKE_DRAW_3.split()),
    "yukon": (1, "safe", _YUKON.split()),
    "spider-1-suit": (1, "safe", _SPIDER_1_SUIT.split()),
    "spider-2-suits": (1, "safe", _SPIDER_2_SUITS.split()),
    "forty-thieves": (7, "safe", _FORTY_THIEVES.split()),
    "spider": (1, "safe", _SPIDER.split()),
}
