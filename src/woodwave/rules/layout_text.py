"""Reads layout text into a position, and refuses one that no game could reach."""

from collections import Counter
from functools import reduce

from woodwave.rules import sentences
from woodwave.rules.cards import ACE, Card, Cards
from woodwave.rules.errors import LayoutError, UnknownGameError, quoted
from woodwave.rules.formats.board_files import read_board
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, find_game, squeezed
from woodwave.rules.impossible_piles import gap_fault, pile_fault
from woodwave.rules.layout_lines import read_lines
from woodwave.rules.layout_words import Line, is_face_down, say
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position

LONGEST_LAYOUT = 1_000_000
_MOST_CARDS_NAMED = 8
_NO_LAYOUT = say("no_layout")


def parse(text: str, game: str | Game | None = None) -> Position:
    """The position that layout text describes. ``game`` is needed if the text names no built-in game."""
    if not isinstance(text, str):
        raise LayoutError(f"A layout is text, not {type(text).__name__}.")
    if len(text) > LONGEST_LAYOUT:
        raise LayoutError("This is over 1 MB, far too long to be a layout.")
    lines = _by_label(read_lines(text))
    game_line = lines.pop("game", None)
    if lines:
        return _position(_game(game_line, game), lines)
    if game_line is None and game is None:
        raise LayoutError(f"{_NO_LAYOUT} For a board without such labels, name the game.")
    rules = _game(game_line, game)
    if rules.has_plain_board and (
        position := read_board(text, len(rules.columns), lambda piles: _position(rules, _by_label(piles)))
    ):
        return position
    raise LayoutError(_NO_LAYOUT)


def _position(rules: Game, lines: dict[str, Line]) -> Position:
    base_line = lines.pop("base", None)
    piles = _piles(rules, list(lines.values()))
    base = _base(rules, base_line, piles)
    hidden = {pile: _face_down(rules, pile, lines[str(pile)]) for pile in piles}
    position = Position.of(rules, piles, base, [hidden.get(column, 0) for column in rules.columns])
    for pile in piles:
        if fault := pile_fault(position, pile):
            raise lines[str(pile)].error(fault)
    _check_none_missing(position)
    for column in rules.columns:
        if column not in piles and (fault := gap_fault(position, column, "unlisted_column")):
            raise LayoutError(fault)
    return position


def names_its_game(text: str) -> bool:
    """Whether the text has a line such as ``game: wood``."""
    try:
        return any(line.label == "game" for line in read_lines(text))
    except LayoutError:
        return False


def _by_label(lines: list[Line]) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        if earlier := found.get(line.label):
            raise line.error(say("label_repeated", label=line.label, line=earlier.number))
        found[line.label] = line
    return found


def _game(line: Line | None, asked: str | Game | None) -> Game:
    expected = None if asked is None else find_game(asked)
    if line is None:
        if expected is None:
            raise LayoutError("The layout names no game. Add a line such as 'game: wood', or name the game.")
        return expected
    if expected and squeezed(" ".join(line.words)) == squeezed(expected.slug):
        return expected
    try:
        named = find_game(" ".join(line.words))
    except UnknownGameError:
        text = quoted(" ".join(line.words))
        raise line.error(say("unknown_layout_game", text=text, games=", ".join(GAMES))) from None
    if expected not in (None, named):
        raise line.error(f"this is a layout of {named}, not of {expected}.")
    return named


def _piles(game: Game, lines: list[Line]) -> dict[Pile, Cards]:
    piles, copies = {}, Counter(game.pack)
    seen: dict[Card, list[int]] = {}
    for line in lines:
        if line.label not in game.index:
            raise line.error(sentences.say("no_such_pile", game=game.title, pile=line.label))
        cards = tuple(line.at(place).card(word) for place, word in enumerate(line.words))
        for place, card in enumerate(cards):
            earlier = seen.setdefault(card, [])
            if card not in copies:
                raise line.at(place).error(say("card_not_in_game", game=game.title, card=card))
            if len(earlier) == copies[card]:
                named = (say("line_number", line=number) for number in earlier)
                places = reduce(lambda first, second: say("both_lines", first=first, second=second), named)
                raise line.at(place).error(say("card_repeated", card=card, places=places))
            earlier.append(line.at(place).number)
        piles[game.piles[game.index[line.label]]] = cards
    return piles


def _face_down(game: Game, pile: Pile, line: Line) -> int:
    """Face-down cards stay where they were dealt, and turn over when they come to the top."""
    hidden = [(place, line.card(word)) for place, word in enumerate(line.words) if is_face_down(word)]
    dealt = game.description.columns.face_down[pile.number - 1] if pile in game.columns else 0
    for count, (place, card) in enumerate(hidden):
        if place != count or place >= min(dealt, len(line.words) - 1):
            raise line.error(say("cannot_be_face_down", pile=pile, card=card))
    return len(hidden)


def _base(game: Game, line: Line | None, piles: dict[Pile, Cards]) -> int:
    if not game.deals_base:
        if line and line.rank() != ACE:
            raise line.error(say("always_from_ace", game=game.title))
        return ACE
    if line:
        return line.rank()
    for foundation in game.foundations:
        if cards := piles.get(foundation):
            return cards[0].rank
    raise LayoutError(say("no_base"))


def _check_none_missing(position: Position) -> None:
    present = Counter(card for cards in position.piles for card in cards)
    missing = [str(card) for card in (Counter(position.game.pack) - present).elements()]
    if missing:
        cards, more = " ".join(missing[:_MOST_CARDS_NAMED]), len(missing) - _MOST_CARDS_NAMED
        sentence = "missing_unnamed" if more > 0 else "missing"
        raise LayoutError(say(sentence, cards=cards, count=len(missing), more=more))
