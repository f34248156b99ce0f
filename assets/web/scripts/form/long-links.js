// A handful of SudokuPad links fill a web address. So each is first traded for sudolink's own link
// to its puzzle, which is a tenth as long and keeps its title and author.

const LONG_LINK = /(https?:\/\/)?[\w./?-]{0,80}(fpuz|fpuzzles|load=)N4[\w+/%=]{200,}/g;
/** Twice a set's puzzles. A longer list is for the command line. */
const MOST_LINKS = 48;

/** @type {Map<string, string>} */
const traded = new Map();

/**
 * The text with the links that have been traded. Its lines keep their numbers.
 * @param {string} text
 */
export const withShortLinks = (text) => text.replace(LONG_LINK, (link) => traded.get(link) ?? link);

/**
 * A link that gets a warning or an error stays as it is, so that the list shows that message.
 * @param {string} text
 * @param {(link: string) => Promise<ParentNode | undefined>} preview gives nothing to stop the work
 * @returns {Promise<boolean>} whether the work was finished
 */
export async function tradeLinks(text, preview) {
  const links = text.match(LONG_LINK) ?? [];
  for (const link of links.length <= MOST_LINKS ? links : []) {
    if (traded.has(link)) continue;
    const answer = await preview(link);
    if (!answer) return false;
    const made = !answer.querySelector(".notice") && answer.querySelector("#made");
    traded.set(link, (made && made.getAttribute("value")) || link);
  }
  return true;
}
