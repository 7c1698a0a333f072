"""How the panel plays each game. A game's module has three compiled functions.

``think(table, mind)`` considers each move that gets somewhere. ``follow_up(table, source)`` does what the
rules do once a pile or the stock has been played from. ``is_won(table)`` says whether the game is won.
"""
