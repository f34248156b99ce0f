// Turns a game's message into the panel's text and buttons.

import { STAGES, enteredByMistake, isCarriedOut, isPlaced } from "../game/advice.js";
import { boardToSend } from "../game/candidates.js";
import { CELLS, cellName } from "../game/cells.js";
import { beforeMistakes } from "../game/history.js";
import { digitsOn, hasNewCorners, plainCandidates } from "../game/marks.js";
import { writePosition } from "../game/position.js";
import { isPlayedOn } from "../game/state.js";
import { translate } from "../page.js";
import { frameLabel } from "./chain.js";
import { finishContent } from "./finish.js";

/**
 * @typedef {import("../game/state.js").Game} Game
 * @typedef {{ label: string, action?: string, isPrimary?: boolean, isOff?: boolean,
 *   half?: "left" | "right", href?: string }} Choice
 * @typedef {object} PanelContent
 * @property {string} [title]
 * @property {string} [lesson] the route that the title leads to
 * @property {string} [place] where in a chain this is
 * @property {string} [text]
 * @property {string[]} [verdict] how a finish compares with the player's best and the time to beat
 * @property {string[][]} [figures] of the player's record: each a number and its label's key
 * @property {string} [note]
 * @property {string} [aside] a note that is left out where there is no room
 * @property {{ label: string, text?: string, url: string }} [link] to be passed on
 * @property {Choice[]} [choices] the first is the primary one, unless another says so
 * @property {boolean} [isFinish] whether it takes the place of the keys
 * @property {boolean} [isHint] whether it is one stage of a hint
 * @property {boolean} [isAboutBoard] whether the board must be in view with it
 */

/** This many hints explain their words. */
const FIRST_HINTS = 3;

/** @type {(key: string, action: string, values?: Record<string, string | number>) => Choice} */
const choice = (key, action, values) => ({ label: translate(key, values), action });

// A button that changes the board is never where the previous button was, so a double tap is safe.
/** @type {(it: Choice) => Choice} */
const left = (it) => ({ ...it, half: "left" });
/** @type {(it: Choice) => Choice} */
const right = (it) => ({ ...it, half: "right" });

/** @type {(game: Game, link: string) => string} */
export const positionLink = (game, link) => `${link}/at/${writePosition(boardToSend(game))}`;

/**
 * @param {Game} game
 * @param {object} page
 * @param {string} page.link the puzzle's
 * @param {() => number} page.countFinished
 * @param {() => import("./finish.js").Standing} page.standing
 * @param {() => Choice | undefined} page.onward
 * @returns {PanelContent | undefined}
 */
export function panelContent(game, { link, countFinished, standing, onward }) {
  const { message } = game;
  switch (message?.kind) {
    case "note":
      return { text: translate(message.key, { cell: cellName(message.cell ?? 0) }) };
    case "waiting": {
      const isHint = game.question?.action === "hint";
      return { text: translate("waiting"), isHint, isAboutBoard: isHint };
    }
    case "step":
      return {
        ...hintContent(game, message),
        lesson: message.step.lesson,
        isHint: true,
        isAboutBoard: true,
      };
    case "reveal": {
      const { cell } = message.goal;
      const text = translate(message.isTooHard ? "too_hard" : "next_digit", { cell });
      const choices = [left(choice("reveal", "apply", { cell }))];
      return { text, choices, isHint: true, isAboutBoard: true };
    }
    case "mistakes":
    case "lost": {
      const isLost = message.kind === "lost";
      const cells = message.cells.map(cellName).join(", ");
      const choices = [choice(isLost ? "refill" : "erase_mistakes", "apply")];
      const earlier = beforeMistakes(game);
      if (earlier) choices.push(choice("rewind", "rewind"));
      const n = game.marks.entries.filter((it, cell) => it && it !== earlier?.entries[cell]).length;
      const note = earlier && n ? translate("rewind_count", { n }) : "";
      return {
        text: translate(isLost ? "lost_notes" : "mistakes", { cells }),
        note,
        choices,
        isAboutBoard: true,
      };
    }
    case "restart":
      return {
        text: translate(isPlayedOn(game) ? "changed" : "ask_restart"),
        choices: [
          choice("keep_playing", "close"),
          choice(isPlayedOn(game) ? "bring_back" : "start_over", "start-over"),
        ],
      };
    case "stuck":
    case "no-tab":
      return {
        text: translate(message.kind === "stuck" ? "stuck" : "no_tab"),
        note: CELLS.some(
          (it) => game.marks.corners[it] & ~game.marks.notes[it] || game.marks.colours[it],
        )
          ? translate("not_sent")
          : "",
        link: { label: translate("share"), url: positionLink(game, link) },
      };
    case "found":
      return game.practice && foundContent(game, game.practice);
    case "solved":
      return {
        ...finishContent(game, link, standing()),
        choices: [onward() ?? []].flat(),
        isFinish: true,
      };
    case "unsaved": {
      if (game.saveError !== "full") return { text: translate("not_saved") };
      const n = countFinished();
      return {
        text: translate("store_full"),
        choices: n ? [choice("delete_finished", "delete", { n })] : [],
      };
    }
  }
}

/**
 * @param {Game} game
 * @param {import("../game/practice.js").Practice} practice
 * @returns {PanelContent}
 */
function foundContent(game, { text, placements, another }) {
  const other = placements.findIndex((it) => isPlaced(game, it));
  return {
    title: game.tally.hints ? "" : translate("found"),
    text: other > 0 ? translate("cell_right", placements[other]) : text,
    choices: [{ ...choice("practise_again", ""), href: another }, choice("keep_playing", "close")],
    isAboutBoard: true,
  };
}

/**
 * @param {Game} game
 * @param {import("../game/advice.js").StepHint} hint
 * @returns {PanelContent}
 */
function hintContent(game, { step, stage, marks }) {
  const { name: title, nudge, placement, frames } = step;
  const entered = enteredByMistake(game, step);
  if (entered) return { title, text: translate("ruled_out", entered) };
  if (isCarriedOut(game, step)) {
    const note = hasNewCorners(game, marks.corners) ? translate("notes_kept") : "";
    return {
      title,
      text: translate("carried_out"),
      note,
      choices: [left(choice("next_hint", "hint"))],
    };
  }
  const skip = placement ? [] : [right(choice("last_step", "skip"))];
  if (stage < STAGES.step) {
    const isNamed = stage === STAGES.name;
    const choices = [left(choice(isNamed ? "show_step" : "more", "forward")), ...skip];
    return { title: isNamed ? title : "", text: nudge, choices };
  }
  const apply = placement ? choice("place", "apply", placement) : choice("apply", "apply");
  if (stage === STAGES.step) {
    const [digits, plain] = [digitsOn(game), plainCandidates(game)];
    const isStale = CELLS.some((cell) => !digits[cell] && game.marks.notes[cell] & ~plain[cell]);
    const terms = step.needs_candidates ? ["notation", "small_digits"] : ["notation"];
    const choices = [...(frames.length ? [left(choice("follow", "forward"))] : []), right(apply)];
    return {
      title,
      text: step.text,
      note: isStale ? translate("stale") : "",
      aside: game.tally.hints > FIRST_HINTS ? "" : terms.map((key) => translate(key)).join(" "),
      choices,
    };
  }

  const index = stage - STAGES.firstFrame;
  const isLast = index === frames.length - 1;
  return {
    title,
    place: frameLabel(frames, index),
    text: frames[index].text,
    aside: isLast ? "" : translate("legend"),
    choices: [
      choice("previous", "back"),
      { ...choice("next", "forward"), isPrimary: !isLast, isOff: isLast },
      { ...apply, isPrimary: isLast },
    ],
  };
}
