// What kind of puzzle the page holds. A variant's script changes this before the game starts, so that
// a classic puzzle's visitor downloads none of it.

import { CLASSIC } from "./game/rules.js";

/**
 * @type {{
 *   rules: import("./game/rules.js").Rules, isProved: boolean, name?: string, labels?: string[],
 *   drawMore?: (game: import("./game/state.js").Game) => void }}
 * `name` is the puzzle's in storage, and `labels` has each cell's marks in words.
 */
export const puzzle = { rules: CLASSIC, isProved: true };
