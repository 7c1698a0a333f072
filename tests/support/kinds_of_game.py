"""For slow tests, a few games that stand for the others."""

# Between them they have every kind of pile, of stock and of goal.
ONE_OF_EACH_KIND = [
    "wood",
    "wave-motion",
    "klondike-draw-3",
    "spider-2-suits",
    "freecell",
    "canfield",
    "scorpion",
    "forty-thieves",
]

# One for each search, and each kind of game that the general search wins at once.
QUICKLY_SOLVED = [
    "wood",
    "wave-motion",
    "klondike-draw-3",
    "spider-1-suit",
    "freecell",
    "flow",
    "blondes-and-brunettes",
    "canfield",
    "scorpion",
    "yukon",
    "eight-off",
]
