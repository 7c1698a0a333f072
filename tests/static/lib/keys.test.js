import assert from "node:assert/strict";
import { test } from "node:test";

import { keyOf } from "#static/lib/keys.js";

const read = (presses) => Object.entries(presses).map(([key, code]) => keyOf({ key, code }));

test("Cyrillic and Greek letters go by their place", () => {
  assert.deepEqual(read({ я: "KeyZ", Н: "KeyY", ζ: "KeyZ", ς: "KeyW" }), ["z", "y", "z", "w"]);
});

test("Dvorak, AZERTY, QWERTZ and Turkish go by what is typed", () => {
  assert.deepEqual(read({ z: "Slash", ";": "KeyZ" }), ["z", ";"]);
  assert.deepEqual(read({ Z: "KeyW", "?": "KeyM" }), ["z", "?"]);
  assert.deepEqual(read({ z: "KeyY", y: "KeyZ" }), ["z", "y"]);
  assert.deepEqual(read({ ğ: "KeyE" }), ["ğ"]);
});

test("other keys keep their names", () => {
  assert.deepEqual(read({ ArrowUp: "ArrowUp", " ": "Space", ж: "Semicolon" }), ["arrowup", " ", "ж"]);
});
