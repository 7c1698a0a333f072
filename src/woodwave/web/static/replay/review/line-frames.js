// A line that was not played, frame by frame. It is played without the hidden cards, so it cannot show one.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { requestFor } from "../../adviser/requests.js";
import { pileView } from "../../play/view.js";
import { nextAutomaticMove } from "../../rules/automatic.js";
import { parseMove } from "../../rules/moves.js";
import { apply, play } from "../../rules/moving.js";
import { describe } from "../../rules/narration.js";
import { Position } from "../../rules/position.js";
import { speaker } from "../../rules/sentences.js";

/** @import { CoachRequest } from "../../adviser/requests.js" */
/** @import { Playthrough } from "../../play/playthrough.js" */
/** @import { Frame } from "../frames.js" */

const say = speaker(catalogue.review);

/** Stands for each card that the player had not seen. It stays face down wherever it goes. */
const UNSEEN = "??";

/**
 * The first frame is where the line leaves the game. The line stops once a hidden card would show.
 * @param {Playthrough} game At the cursor from which the first move is made.
 * @param {string[]} moves
 * @returns {{frames: Frame[], meetsHiddenCard: boolean}}
 */
export function lineFrames(game, moves) {
  const { piles, hidden, base, mode } = /** @type {CoachRequest} */ (requestFor("advice", game)).sight;
  const seen = piles.map((cards) => cards.map((card) => card ?? UNSEEN));
  let position = new Position(game.game, base, seen, hidden);
  const frames = [frameOf(position, game.cursor, [], say("line_start"))];
  for (const [index, move] of moves.map(parseMove).entries()) {
    const text = say("line_move", { number: index + 1, total: moves.length, move: describe(position, move) });
    const played = [move];
    position = play(position, move);
    while (!move.isTakeBack && !showsUnseen(position)) {
      const automatic = nextAutomaticMove(position, mode);
      if (!automatic) break;
      played.push(automatic);
      position = apply(position, automatic);
    }
    frames.push(frameOf(position, game.cursor, played.map(String), text));
    if (showsUnseen(position)) return { frames, meetsHiddenCard: true };
  }
  return { frames, meetsHiddenCard: false };
}

/** @param {Position} position */
function showsUnseen(position) {
  return position.game.piles.some((pile) => position.visible(pile).includes(UNSEEN));
}

/** @type {(position: Position, cursor: number, played: string[], text: string) => Frame} */
function frameOf(position, cursor, played, text) {
  const piles = position.game.piles.map((pile) => {
    const view = pileView(position, pile);
    return { ...view, cards: view.cards.map((card) => (card === UNSEEN ? null : card)) };
  });
  return { cursor, piles, played, text };
}
