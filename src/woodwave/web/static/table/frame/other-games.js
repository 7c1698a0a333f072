// The menu's lists of the games that the player can go back to.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { button, create, find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";

/** @import { Shelved } from "../session/shelf.js" */
/** @import { Table } from "../table.js" */

const say = speaker(catalogue.table);

const MOST_UNFINISHED = 5;
const MOST_GIVEN_UP = 3;

/** @param {Table} table The lists are made each time that the menu opens. */
export function setUpOtherGames(table) {
  const lists = create("div", "");
  find(".dealing", HTMLElement).append(lists);

  /** @param {Shelved} game */
  const link = (game) => {
    const element = create("a", "", ...wordsFor(game));
    element.href = `/${table.view.game}?id=${game.id}`;
    return element;
  };
  /** @param {Shelved} game */
  const wayBack = (game) => {
    const element = button("", () => {
      find(".deals", HTMLDialogElement).close();
      table.takeUp(game);
    });
    element.append(...wordsFor(game));
    return element;
  };
  const draw = () => {
    const { shelf, view } = table;
    const unfinished = shelf.unfinished.filter(({ id }) => id !== view.id).slice(0, MOST_UNFINISHED);
    const givenUp = shelf.givenUp(Date.now()).filter(({ id }) => id !== view.id);
    lists.replaceChildren(
      ...list(say("unfinished_games"), "unfinished", unfinished.map(link)),
      ...list(say("given_up_games"), "given-up", givenUp.slice(0, MOST_GIVEN_UP).map(wayBack)),
    );
  };
  find(".open-menu", HTMLButtonElement).addEventListener("click", draw);
}

/**
 * @param {string} heading
 * @param {string} className
 * @param {HTMLElement[]} entries
 */
function list(heading, className, entries) {
  const rows = entries.map((entry) => create("li", "", entry));
  return rows.length > 0 ? [create("h3", "", heading), create("ul", `links ${className}`, ...rows)] : [];
}

/** @param {Shelved} game */
function wordsFor({ deal, moves }) {
  const count = create("small", "", say("moves", { count: moves }));
  return [deal ? say("deal", { deal }) : say("custom_deal"), " ", count];
}
