// The whole table at each point of a replay, and that point in words.

/** @import { Replay, StepView } from "../lib/protocol.js" */

/** @typedef {StepView} Frame The table at one point of the timeline, with every pile. */

/**
 * @param {Replay} replay
 * @returns {Frame[]}
 */
export function framesOf({ cursor, piles, steps, won }) {
  const total = steps.at(-1)?.moves ?? 0;
  const length = total === 1 ? "1 move follows" : `${total || "No"} moves follow`;
  /** @type {Frame} */
  let frame = { cursor, piles, moves: 0, played: [], text: `The start. ${length}.` };
  const frames = [frame];
  for (const step of steps) {
    const changed = new Map(step.piles.map((pile) => [pile.id, pile]));
    const isMove = step.moves > frame.moves;
    const automatic = step.played.length - (isMove ? 1 : 0);
    const text = [
      isMove ? `Move ${step.moves} of ${total}: ${step.text}.` : `Then ${step.text}.`,
      automatic > 0 && `${automatic} automatic ${automatic === 1 ? "move" : "moves"}.`,
      won && step === steps.at(-1) && "Won!",
    ];
    frame = {
      ...step,
      text: text.filter(Boolean).join(" "),
      piles: frame.piles.map((pile) => changed.get(pile.id) ?? pile),
    };
    frames.push(frame);
  }
  return frames;
}
