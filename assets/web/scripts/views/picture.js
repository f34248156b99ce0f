// Lays a hint's picture under the board's digits, and marks one frame of its chains.

import { STAGES, drawnStep, removalsLeft } from "../game/coaching.js";
import { find } from "../page.js";

/** A longer chain is a tangle when it is drawn all at once. */
const MOST_AT_ONCE = 30;

let drawn = "";

/**
 * Marks frame `current` in a step's picture. At -1, it shows the step as a whole.
 * @param {Element} svg
 * @param {import("../game/coaching.js").Frame[]} frames
 * @param {number} current
 */
function markFrame(svg, frames, current) {
  const links = [...svg.querySelectorAll(".link")];
  const isTangle = frames.length > MOST_AT_ONCE || frames.some(({ branch }) => branch);
  links.forEach((link, index) => {
    let state = index < current ? "past" : index > current ? "future" : "current";
    if (current < 0)
      state = isTangle ? (link.matches(".start, .end") ? "current" : "away") : "whole";
    else if (frames[index].branch !== frames[current].branch) {
      state = link.matches(".shared") ? "past" : "away";
    }
    link.setAttribute("data-state", state);
  });
  svg.classList.toggle("midway", current >= 0 && !links[current].matches(".end"));
}

/** @param {import("../game/state.js").Game} game */
export function drawPicture(game) {
  const [holder, step] = [find("#picture"), drawnStep(game)];
  holder.hidden = !step;
  if (drawn !== (step?.picture ?? "")) holder.innerHTML = drawn = step?.picture ?? "";
  if (!step || game.message?.kind !== "step") return;
  markFrame(holder.children[0], step.frames, game.message.stage - STAGES.firstFrame);
  const left = removalsLeft(game, step).map(({ cell, digit }) => cell + digit);
  for (const mark of holder.querySelectorAll(".removed")) {
    const isDone = !step.placement && !left.includes(mark.getAttribute("data-note") ?? "");
    mark.classList.toggle("done", isDone);
  }
}
