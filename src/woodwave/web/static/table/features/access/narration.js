// What happened between two views, in a few words. Notices and the win speak for themselves.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { STOCK, WASTE, cardsOf, carry, isFoundation, parseMove, rewind } from "../../../lib/moves.js";
import { GAMES } from "../../../rules/games.js";
import { SUIT_NAMES, speaker } from "../../../rules/sentences.js";
import { aloud, baseRank, dealsLeft, named, pileName, sentences } from "./descriptions.js";

/** @import { PileView, View } from "../../../lib/protocol.js" */
/** @import { Command, Deal } from "../../types.js" */

const say = speaker(catalogue.access);

/** More automatic moves than this are only counted, and more changed piles are left to be read. */
const MOST_NAMED = 3;

/**
 * @param {View} view
 * @param {View} before
 * @param {Command | Deal} cause
 */
export function narrate(view, before, cause) {
  switch (cause.action) {
    case "deal":
      return sentences(
        view.deal === null ? say("new_game") : say("new_deal", { deal: view.deal }),
        baseRank(view),
        automatic(view, view.played),
      );
    case "resume":
      return say("resumed");
    case "leave":
      return "";
    case "restart":
      return say("restarted");
    case "rewind":
      return say("rewound");
    case "undo": {
      const changed = changedPiles(view, before.piles);
      const mode = view.mode !== before.mode && say("mode", { mode: `${view.mode}` });
      return sentences(say("undone"), mode, ...(changed.length > MOST_NAMED ? [] : changed.map(topOf)));
    }
    case "mode":
    case "finish":
      return sentences(
        cause.action === "mode" && say("mode", { mode: `${view.mode}` }),
        automatic(view, view.played),
        ...revealed(view, before),
      );
    case "move":
    case "redo": {
      const [move, ...following] = view.played;
      return sentences(
        cause.action === "redo" && say("redone"),
        view.mode !== before.mode && say("mode", { mode: `${view.mode}` }),
        move && ownMove(view, before, move),
        automatic(view, following),
        ...revealed(view, before),
      );
    }
  }
}

/**
 * @param {View} view
 * @param {View} before
 * @param {string} move
 */
function ownMove(view, before, move) {
  const transfer = parseMove(move);
  if (transfer) {
    const { source, target, count } = transfer;
    return aloud(moveName(cardsOf(before.piles, source).at(-count), count, pileName(before, target)));
  }
  if (cardsOf(before.piles, STOCK).length === 0) return say("waste_turned_over");
  const drawn = before.upcoming[0]?.at(-1);
  if (drawn) return say("drew", { card: named(drawn) });
  const count = dealsLeft(view);
  return count === null ? say("dealt") : say("dealt_leaving", { count });
}

/** @type {(card: string | null | undefined, count: number, pile: string) => string} */
function moveName(card, count, pile) {
  return say("move", { card: named(card), count, more: count - 1, pile });
}

/**
 * @param {View} view
 * @param {string[]} moves The last that led to it.
 */
function automatic(view, moves) {
  if (moves.length > MOST_NAMED) return say("many_automatic", { count: moves.length });
  const told = moves.flatMap((move, i) => {
    const transfer = parseMove(move);
    if (!transfer) return [];
    const { target, count } = transfer;
    const card = cardsOf(rewind(view.piles, moves.slice(i + 1)), target).at(-count);
    return moveName(card, count, pileName(view, target));
  });
  return told.length > 0 && say("automatic", { moves: told.join(", ") });
}

/**
 * What no move names: suits that are finished, and cards that turn over, fill a gap or come to the top of the waste.
 * @param {View} view
 * @param {View} before
 */
function revealed(view, before) {
  const drawn = view.played[0] === STOCK ? before.upcoming[0] : undefined;
  let expected = before.piles;
  if (drawn?.length) expected = carry(expected, { source: STOCK, target: WASTE, count: drawn.length }, drawn);
  const transfers = view.played.flatMap((move) => parseMove(move) ?? []);
  for (const transfer of transfers) expected = carry(expected, transfer);

  const changed = changedPiles(view, expected).filter(({ cards }) => cards.length > 0);
  const waste = view.piles.find(({ id }) => id === WASTE);
  if (waste && !changed.includes(waste) && transfers.some(({ source }) => source === WASTE))
    changed.push(waste);
  const isLastDraw = cardsOf(before.piles, STOCK).length > 0 && cardsOf(view.piles, STOCK).length === 0;
  return [
    ...finishedSuits(view, before),
    ...changed.map((pile) => {
      const isTurned = pile.id !== WASTE && cardsOf(expected, pile.id)[pile.cards.length - 1] === null;
      return isTurned ? say("turned_up", { card: named(pile.cards.at(-1)), pile: pile.name }) : topOf(pile);
    }),
    isLastDraw && say("stock_is_empty"),
  ];
}

/**
 * @param {View} view
 * @param {View} before
 */
function finishedSuits(view, before) {
  const { takesSuits, foundations } = GAMES[view.game];
  return (takesSuits ? foundations : []).flatMap((id, place) => {
    const [ace] = cardsOf(view.piles, id);
    if (!ace || cardsOf(before.piles, id).length > 0) return [];
    return say("suit_finished", {
      suit: SUIT_NAMES[ace.charAt(1)],
      number: place + 1,
      total: foundations.length,
    });
  });
}

/**
 * The piles to play from whose top card is not what it was.
 * @param {View} view
 * @param {PileView[]} earlier
 */
function changedPiles(view, earlier) {
  return view.piles.filter(
    ({ id, cards }) => id !== STOCK && !isFoundation(id) && cards.at(-1) !== cardsOf(earlier, id).at(-1),
  );
}

/** @param {PileView} pile */
function topOf({ name, cards }) {
  return say("shows", { pile: name, count: cards.length, card: named(cards.at(-1)) });
}
