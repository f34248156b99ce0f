// Lays a hint's picture under the board's digits, and marks one frame of its chains.

import { assetAddress } from "../address.js";
import { STAGES, drawnStep, isPlaced, stillThere } from "../game/advice.js";
import { addLink, find } from "../page.js";
import { markFrame } from "./chain.js";

let drawn = "";
/** @type {HTMLElement | undefined} */
let sheet;

/** A picture stays hidden until its style sheet has come, which the first hint asks for. */
function loadSheet() {
  sheet ??= addLink("stylesheet", assetAddress("hint.css"));
  sheet.onerror = () => (sheet = void sheet?.remove());
}

/**
 * The step of a practice position, once the learner has made it and not another of its kind.
 * @param {import("../game/state.js").Game} game
 */
function foundPicture(game) {
  const [own] = game.practice?.placements ?? [];
  if (game.message?.kind === "found" && (!own || isPlaced(game, own)))
    return game.practice?.picture;
}

/** @param {import("../game/state.js").Game} game */
export function drawPicture(game) {
  const [holder, step] = [find("#picture"), drawnStep(game)];
  const picture = step?.picture ?? foundPicture(game) ?? "";
  if (picture || game.message?.kind === "step") loadSheet();
  holder.hidden = !picture;
  holder.className = step ? "" : "found";
  if (drawn !== picture) holder.innerHTML = drawn = picture;
  if (!step || game.message?.kind !== "step") return;
  markFrame(holder.children[0], game.message.stage - STAGES.firstFrame);
  const left = stillThere(game, step.eliminations).map(({ cell, digit }) => cell + digit);
  for (const mark of holder.querySelectorAll(".removed")) {
    const isDone = !step.placement && !left.includes(mark.getAttribute("data-note") ?? "");
    mark.classList.toggle("done", isDone);
  }
}
