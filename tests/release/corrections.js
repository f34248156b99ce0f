// The recorded answers that were wrong, and what each is now. The records themselves never change.

import { HARD } from "../support/puzzles.js";

/** The answer that `command` must give now, given what a release answered. */
export function corrected(command, answer) {
  // SudokuPad's loader takes about one packed id in 350 for lz-string, and opens another grid.
  if (command.startsWith(`export --as sudokupad ${HARD.token}`)) {
    return { ...answer, output: answer.output.replace(/scf\w+/, `scf${HARD.grid}`) };
  }
  // With no --origin, no site serves the card that the page named.
  if (command === `render ${HARD.token} -o page.html`) {
    return { ...answer, file: { ...answer.file, "og:image": undefined } };
  }
  return answer;
}
