// The whole table at each point of a replay, and that point in words.

import catalogue from "../../../sentences.json" with { type: "json" };
import { parseStep } from "../play/record.js";
import { pileView } from "../play/view.js";
import { Move } from "../rules/moves.js";
import { describe } from "../rules/narration.js";
import { speaker } from "../rules/sentences.js";

/** @import { Mode, PileView } from "../lib/protocol.js" */
/** @import { Moment } from "../play/moment.js" */
/** @import { Playthrough } from "../play/playthrough.js" */

/**
 * The table at one point of the timeline.
 * @typedef {object} Frame
 * @property {number} cursor
 * @property {string} text
 * @property {string[]} played The moves that led here from the frame before.
 * @property {PileView[]} piles
 */

const say = speaker(catalogue.replay_frames);

/**
 * From just before the first move to the cursor.
 * @type {(play: Playthrough) => Frame[]}
 */
export function framesOf(play) {
  const { game, moments, steps } = play;
  const total = play.now.moves;
  const { cursor, position } = play.restart().now;
  let piles = game.piles.map((pile) => pileView(position, pile));
  /** @type {Frame[]} */
  const frames = [{ cursor, piles, played: [], text: say("start", { count: total }) }];
  for (const after of moments.slice(cursor + 1, play.cursor + 1)) {
    const before = moments[after.cursor - 1];
    const { action, automatic, moves } = parseStep(steps[before.cursor]);
    const text = [
      actionInWords(action, before, after, total),
      automatic.length > 0 && say("automatic", { count: automatic.length }),
      after === play.now && after.position.won && say("won"),
    ];
    // Frames share the piles that a step leaves alone, since a game may have ten thousand steps.
    piles = piles.map((pile) =>
      after.position.at(pile.id) === before.position.at(pile.id) ? pile : pileView(after.position, pile.id),
    );
    frames.push({
      cursor: after.cursor,
      piles,
      played: moves.map(String),
      text: text.filter(Boolean).join(" "),
    });
  }
  return frames;
}

/** @type {(action: Move | Mode, before: Moment, after: Moment, total: number) => string} */
function actionInWords(action, { position }, after, total) {
  if (!(action instanceof Move)) return say(`switch_to_${action}`);
  const { takesSuits, foundations } = position.game;
  const finishesASuit = takesSuits && after.position.count(...foundations) > position.count(...foundations);
  const fields = { number: after.moves, total, move: describe(position, action) };
  return say(finishesASuit ? "move_finishes_suit" : "move", fields);
}
