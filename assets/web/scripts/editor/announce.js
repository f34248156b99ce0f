// Tells screen readers what a move did.

import { announce, find, translate } from "../page.js";
import { writeMark } from "./draft.js";
import { markName, toolName } from "./panel.js";
import { redo, undo } from "./state.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./state.js").State} State */

/**
 * The last mark of one draft that another lacks.
 * @param {Draft} from
 * @param {Draft} other
 */
function missing(from, other) {
  const texts = new Set(other.marks.map(writeMark));
  return from.marks.filter((it) => !texts.has(writeMark(it))).pop();
}

/** @type {(before: State, after: State, move: unknown) => void} */
export function announceMove(before, { draft, selected, tool }, move) {
  if (move === undo || move === redo) {
    if (draft !== before.draft) announce(translate(move === undo ? "undone" : "redone"));
    return;
  }
  const shown = selected !== before.selected && selected ? selected : missing(draft, before.draft);
  const gone = missing(before.draft, draft);
  if (draft.size !== before.draft.size)
    announce(`${translate("board", { n: draft.size })}. ${find("#advice").textContent}`);
  else if (shown) announce(markName(shown, true));
  else if (gone) announce(translate("erased", { mark: markName(gone) }));
  else if (tool !== before.tool)
    announce(`${toolName(tool)}. ${find("#advice").lastChild?.textContent}`);
}
