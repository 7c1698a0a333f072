"""Whether a list of moves wins."""

import json

from woodwave.cli.played_games import FREECELL_PRO, PlayedGame


def as_json(played: PlayedGame) -> str:
    """One object."""
    refused = None
    if played.objection:
        move = played.listed[played.understood]
        refused = {"number": played.understood + 1, "move": str(move), "reason": played.objection}
    return json.dumps(
        {
            "game": played.start.game.slug,
            "auto": played.building,
            "switches": [{"after": after, "auto": mode} for after, mode in played.switches],
            "won": played.won,
            "listed": len(played.listed),
            "played": played.understood,
            "refused": refused,
            "position": str(played.end),
        }
    )


def in_words(played: PlayedGame) -> str:
    """The outcome, and unless it is a win, the position that the moves reach."""
    building = _building(played)
    count = len(played.listed)
    moves = f"{count} move{'' if count == 1 else 's'}"
    if played.won:
        return f"won: the line wins in {moves}{building}."
    if played.objection:
        outcome = f"the line stops at move {played.understood + 1} of {count}{building}.\n{played.refusal}"
    else:
        outcome = f"the line is legal{building}, but after {moves} the game is unfinished."
    return f"not won: {outcome}\n\n{played.end}"


def _building(played: PlayedGame) -> str:
    if played.building == FREECELL_PRO:
        return " with FreeCell Pro's automatic moves"
    later = "".join(f", then {mode} after move {after}" for after, mode in played.switches)
    return f" with automatic building set to {played.mode}{later}" if played.start.game.has_modes else ""
