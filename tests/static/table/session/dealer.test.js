import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Dealer } from "#static/table/session/dealer.js";

import { described } from "../../support/games.js";

const DEALS = readFileSync(new URL("../../../../src/woodwave/games/wood/deals.txt", import.meta.url));
const daily = "2027-02-01";

test("another try at a day has the cards of the first, whichever release dealt them", async (context) => {
  described("wood", {});
  context.mock.method(globalThis, "fetch", async () => new Response(DEALS));
  const dealt = async (...held) => {
    const { id, deal, level } = (await new Dealer("wood", "deals", held).deal({ daily })).state;
    return [id, deal, level];
  };
  assert.deepEqual(await dealt(), ["20270201-0000-4001-8000-776f6f640000", 2593, "easy"]);
  const lost = { id: "20270201-0000-4000-8000-776f6f640000", deal: 2407, daily };
  assert.deepEqual(await dealt(lost), ["20270201-0001-4000-8000-776f6f640000", 2407, "hard"]);
});
