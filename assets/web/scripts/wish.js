// The form for a set of new puzzles: it offers only the sizes and levels that a rule is made in.

import { find, interpolate } from "./page.js";
import { usePaper } from "./visitor/paper.js";

/** @type {HTMLSelectElement[]} */
const [size, variant, level] = ["size", "variant", "level"].map((it) => find(`[name=${it}]`));
const limits = find("#limits");

/**
 * Disables the other options, and selects the nearest one to the visitor's last choice.
 * @param {HTMLSelectElement} select
 * @param {(option: HTMLOptionElement) => boolean} isMade
 */
function offer(select, isMade) {
  const wanted = Number((select.dataset.wanted ??= String(select.selectedIndex)));
  const options = [...select.options];
  for (const option of options) option.disabled = !isMade(option);
  const distance = (/** @type {HTMLOptionElement} */ it) => Math.abs(it.index - wanted);
  options.filter(isMade).sort((a, b) => distance(a) - distance(b))[0].selected = true;
}

/**
 * Says which options there are for a kind.
 * @param {string | undefined} sentence
 * @param {HTMLSelectElement} kind
 * @param {HTMLSelectElement} select
 */
function only(sentence, kind, select) {
  const names = [...select.options].filter((it) => !it.disabled).map((it) => it.text);
  const list = names.join(limits.dataset.comma);
  return interpolate(sentence, { kind: kind.selectedOptions[0].text, list });
}

function draw() {
  const entries = (variant.selectedOptions[0].dataset.levels ?? "").split(" ");
  const levels = Object.fromEntries(entries.map((it) => it.split(":")));
  offer(size, ({ value }) => value in levels);
  offer(level, ({ index }) => levels[size.value].includes(index));
  const isPlain = !variant.selectedIndex;
  const isLevelMoved = level.dataset.wanted !== String(level.selectedIndex);
  const reasons = [
    !isPlain && only(limits.dataset.sizes, variant, size),
    isLevelMoved && only(limits.dataset.levels, isPlain ? size : variant, level),
  ];
  const refusal = document.querySelector("[role=alert]")?.textContent ?? "";
  limits.textContent = reasons.filter((it) => it && !refusal.includes(it)).join(" ");
}

for (const select of [size, variant, level]) {
  select.addEventListener("change", () => {
    delete select.dataset.wanted;
    draw();
  });
}
// The browser puts back the fields of a page that it returns to just before this.
addEventListener("pageshow", () => {
  for (const select of [size, level]) delete select.dataset.wanted;
  draw();
});
draw();
usePaper();
