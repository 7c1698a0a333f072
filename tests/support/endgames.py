"""Random positions of any game with so little left to do that a plain search can decide them."""

from woodwave.rules.cards import SUIT_LENGTH, height
from woodwave.rules.piles import STOCK, WASTE
from woodwave.rules.position import Position


def random_endgame(game, random, most_left):
    """``most_left`` bounds the cards that are not up, or in other games the breaks in the suits."""
    base = random.randint(1, SUIT_LENGTH) if game.deals_base else 1
    suits = _sequences(game, base, random)
    piles = {pile: [] for pile in game.piles}
    if game.has_modes:
        for foundation, cards in zip(game.foundations, suits, strict=True):
            piles[foundation] = cards[: SUIT_LENGTH - random.randint(0, most_left // len(suits))]
        parts = [
            [card] for up, cards in zip(piles.values(), suits, strict=False) for card in cards[len(up) :]
        ]
    else:
        for foundation in game.foundations[1:]:
            piles[foundation] = suits.pop()
        parts = [
            part
            for cards in suits
            for part in _cut(cards[::-1], min(most_left // 2 // len(suits), 12), random)
        ]
    random.shuffle(parts)
    # With few columns in use, more positions are lost.
    places = [*game.columns[: random.randint(1, 6)], *game.reserves[:3] * 2, *game.cells]
    places += [pile for pile in (WASTE, STOCK) if pile in piles] * 2
    for part in parts:
        pile = random.choice(places)
        piles[game.columns[0] if pile in game.cells and len(piles[pile] + part) > 1 else pile] += part
    if random.random() < 0.5:
        _put_all_but_runs_elsewhere(game, piles, base)
    hidden = [random.randrange(len(piles[column]) or 1) for column in game.columns]
    return Position.of(game, piles, base, hidden)


def _put_all_but_runs_elsewhere(game, piles, base):
    """Some reductions hold only while every column is a run."""
    for column in game.columns if WASTE in piles else ():
        while game.column_order.run_length(piles[column], base) < len(piles[column]):
            piles[STOCK].append(piles[column].pop())


def _sequences(game, base, random):
    """The pack, as the foundations could hold it in the end."""
    pack = sorted(random.sample(game.pack, len(game.pack)), key=lambda card: height(card, base))
    sequences = [[card] for card in pack[: 4 * game.decks]]
    for card in pack[len(sequences) :]:
        next(each for each in sequences if card in game.foundation_order.followers(each[-1], base)).append(
            card
        )
    return sequences


def _cut(cards, most_cuts, random):
    cuts = sorted(random.sample(range(1, len(cards)), random.randint(1, most_cuts)))
    return [cards[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
