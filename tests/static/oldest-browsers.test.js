import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import { FEATURES, OLDEST, firstVersion } from "../../tools/too-new.js";

const STATIC = "src/woodwave/web/static";

test("a script is refused for what the oldest browsers lack, and for nothing else", async () => {
  const eslint = new ESLint();
  const faults = async (code) => (await eslint.lintText(code, { filePath: `${STATIC}/new.js` }))[0].messages;
  for (const code of [
    "AbortSignal.timeout(1);",
    "URL.canParse('/');",
    "Object.groupBy([], String);",
    "export const sorted = (cards) => cards.toSorted();",
    "export const both = (one, other) => one.union(other);",
    "export const isSeen = (element) => element.checkVisibility();",
    "new OffscreenCanvas(1, 1);",
    "/(?<=a)b/.test('');",
    "export class Card { static { Card.count = 0; } }",
  ]) {
    assert.match((await faults(code))[0]?.message ?? "", /safari/i, code);
  }
  assert.deepEqual(await faults("structuredClone([1].findLast(Boolean));"), []);
});

test("so is a style", async () => {
  const isRefused = async (code) =>
    (await stylelint.lint({ code, codeFilename: `${STATIC}/new.css` })).errored;
  for (const code of [
    "a { color: color-mix(in srgb, red, blue) }",
    "@media (width < 30rem) { a { top: 0 } }",
    "@container (min-width: 30rem) { a { top: 0 } }",
    "a { top: 1cqh }",
    "a { & b { top: 0 } }",
  ]) {
    assert.ok(await isRefused(code), code);
  }
  assert.ok(!(await isRefused("@media (min-width: 30rem) { a:has(b) { top: 1dvh } }")));
});

test("the notice is shown to just those browsers that are older than the list, and names the list", () => {
  const styles = readFileSync(`${STATIC}/site/base.css`, "utf8");
  assert.ok(styles.includes("@supports not (selector(:has(a)) and (height: 1dvh))"));
  const asked = [FEATURES.css.selectors.has, FEATURES.css.types.length.viewport_percentage_units_dynamic];
  const page = readFileSync(`${STATIC}/../templates/base.html`, "utf8");
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    assert.equal(Math.max(...asked.map((feature) => firstVersion(feature, browser))), oldest, browser);
    assert.match(page, new RegExp(`${browser.replace("safari_", "")} ${oldest}\\b`, "i"));
  }
});
