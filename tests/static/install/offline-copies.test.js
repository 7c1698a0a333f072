import assert from "node:assert/strict";
import { test } from "node:test";

import { copyFor, replayedId } from "#static/install/offline-copies.js";

const copy = (path) => copyFor(new URL(path, "http://here"), ["wood", "freecell", "freecell-3-cells"]);

test("every address of a table has that game's table as its copy", () => {
  for (const path of ["", "?id=x", "/617?auto=off", "/daily", "/daily/2026-03-01"]) {
    assert.equal(copy(`/freecell${path}`), "/freecell/offline");
    assert.equal(copy(`/freecell-3-cells${path}`), "/freecell-3-cells/offline");
  }
});

test("other pages stand for themselves, or have no copy", () => {
  assert.deepEqual(["/", "/wood/rules", "/history?page=2"].map(copy), ["/", "/wood/rules", "/history"]);
  assert.deepEqual(["/data", "/chess", "/wood/calendar", "/history/1"].map(copy), [null, null, null, null]);
});

test("the browser can replay a game's main line, and no other", () => {
  const id = "0f8fad5b-d9cb-469f-a165-70867728950e";
  const paths = [
    `/history/${id.toUpperCase()}#review`,
    `/history/${id}?line=a1`,
    "/history",
    `/wood?id=${id}`,
  ];
  const ids = paths.map((path) => replayedId(new URL(path, "http://here")));
  assert.deepEqual(ids, [id, null, null, null]);
});
