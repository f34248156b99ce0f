import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC } from "../../assets/web/scripts/game/rules.js";
import { DEFAULT_SETTINGS } from "../../assets/web/scripts/game/settings.js";
import { moveForKey } from "../../assets/web/scripts/input/keyboard.js";

/** Each row is a key's character, its place, its modifiers, and the move. */
const KEYS = {
  QWERTY: [
    ["1", "Digit1", "", "press 1"],
    ["!", "Digit1", "shift", "press 1 notes"],
    ["1", "Digit1", "ctrl", "press 1 corners"],
    ["!", "Digit1", "ctrl shift", "press 1 colours"],
    ["Backspace", "Backspace", "ctrl", "erase corners"],
    ["0", "Digit0", "ctrl", ""],
    ["ArrowRight", "ArrowRight", "shift", "select 41 add"],
    ["Z", "KeyZ", "meta shift", "redo"],
  ],
  AZERTY: [
    ["1", "Digit1", "shift", "press 1"],
    ["&", "Digit1", "", "press 1"],
    ["&", "Digit1", "alt", "press 1 notes"],
    ["#", "Digit3", "ctrl alt", ""],
    ["z", "KeyW", "ctrl", "undo"],
  ],
  "Dvorak, Russian and Persian": [
    ["h", "KeyJ", "", "hint"],
    [",", "KeyH", "", ""],
    ["р", "KeyH", "", "hint"],
    ["۵", "Digit5", "", "press 5"],
  ],
  "the numeric keypad": [
    ["1", "Numpad1", "", "press 1"],
    ["End", "Numpad1", "", "press 1 notes"],
    ["ArrowLeft", "Numpad4", "shift", "press 4 notes"],
    ["Clear", "Numpad5", "", "press 5 notes"],
    ["Insert", "Numpad0", "", "erase"],
    ["End", "End", "", "select 44"],
  ],
};

for (const [layout, keys] of Object.entries(KEYS)) {
  test(`keys work on ${layout}`, () => {
    for (const [key, code, held, move] of keys) {
      const modifiers = Object.fromEntries(held.split(" ").map((name) => [`${name}Key`, true]));
      const game = { rules: CLASSIC, selection: [40], settings: DEFAULT_SETTINGS };
      assert.equal(
        moveForKey({ key, code, ...modifiers }, game)
          ?.join(" ")
          .trim() ?? "",
        move,
        key,
      );
    }
  });
}

test("letters can be turned off", () => {
  const game = { rules: CLASSIC, selection: [], settings: { letters: false } };
  assert.equal(moveForKey({ key: "h", code: "KeyH" }, game), undefined);
});
