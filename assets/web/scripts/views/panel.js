// Draws the message panel under the keypad.

import { addressOf } from "../address.js";
import { anchor, announce, element, find, translate } from "../page.js";
import { copy, share } from "../share.js";

/** A board with fewer pixels a side has none to give up for an aside. */
const SMALL_BOARD = 260;

const panel = find("#panel");
let shown = "";
/** Where the page was before and after it was scrolled to show the panel. */
let scrolled = { from: 0, to: 0 };

/**
 * @param {string} label
 * @param {boolean} isPrimary
 * @param {string} [href]
 */
function panelButton(label, isPrimary, href) {
  const classes = isPrimary ? "button primary" : "button";
  return href ? anchor(href, classes, label) : element("button", classes, label);
}

/**
 * A finish has one button, which copies where the system cannot share.
 * @param {NonNullable<import("./messages.js").PanelContent["link"]>} link
 * @param {boolean} isFinish
 */
function linkParts({ label, ...data }, isFinish) {
  const field = element("input", "");
  Object.assign(field, { readOnly: true, ariaLabel: label, hidden: isFinish });
  field.value = [data.text, data.url].filter(Boolean).join(" ");
  const buttons = [panelButton(label, true), panelButton(translate("copy"), false)];
  buttons[0].addEventListener("click", () => share(data, field, buttons[0]));
  buttons[1].addEventListener("click", () => copy(field, buttons[1]));
  return { field, buttons: isFinish ? [buttons[0]] : buttons };
}

/** @param {string[][]} figures */
function totals(figures) {
  const record = find(".another")?.dataset.record;
  const parts = figures.map(([it, key]) =>
    element("span", "", element("b", "", it), translate(key)),
  );
  return record && parts.length ? anchor(record, "totals", ...parts) : "";
}

/**
 * Shows the content, or closes the panel if there is none. Returns whether it shows something new.
 * @param {import("./messages.js").PanelContent | undefined} content
 */
export function drawPanel(content) {
  if (shown === (shown = JSON.stringify(content) ?? "")) return false;
  const focused = panel.querySelector(":focus");
  if (!document.body.matches(".coaching")) {
    const keysEnd = find(".keypad").getBoundingClientRect().bottom + scrollY;
    document.body.style.setProperty("--keys-end", `${keysEnd}px`);
  }
  panel.hidden = !content;
  panel.classList.toggle("lesson", Boolean(content?.isHint));
  document.body.classList.toggle("coaching", Boolean(content?.isAboutBoard));
  document.body.classList.toggle("finished", Boolean(content?.isFinish));
  if (!content) return false;

  const { title = "", place = "", text = "", note, aside = "", link, choices = [] } = content;
  const { verdict = [], figures = [], isFinish = false, lesson } = content;
  const primary = link ? undefined : (choices.find((it) => it.isPrimary) ?? choices[0]);
  const parts = link && linkParts(link, isFinish);
  const buttons = choices.map((it) => {
    const button = panelButton(it.label, it === primary, it.href);
    button.dataset.action = it.action ?? "";
    if (it.half) button.classList.add(it.half);
    if (it.isOff) button.ariaDisabled = "true";
    return button;
  });
  const close = element("button", "close", "×");
  close.ariaLabel = translate("close");
  close.dataset.action = "close";
  const asideNote = element("p", "note", aside);
  const body = element(
    "div",
    "words",
    element("strong", "", title && lesson ? anchor(addressOf(lesson), "", title) : title),
    place && element("span", "place", ` ${place}`),
    element("p", "", text),
    ...verdict.map((line) => element("p", "outcome", line)),
    totals(figures),
    note ? element("p", "note", note) : "",
    aside && asideNote,
    parts?.field ?? "",
  );
  panel.replaceChildren(
    body,
    element("div", "actions", ...(parts?.buttons ?? []), ...buttons),
    close,
  );
  const isCramped = find(".frame").offsetWidth < SMALL_BOARD;
  if (isCramped || body.scrollHeight > body.clientHeight) asideNote.remove();
  if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  if (focused instanceof HTMLElement) {
    const same = buttons.find(
      (it) => it.dataset.action === focused.dataset.action && !it.ariaDisabled,
    );
    if (same) same.focus({ preventScroll: true });
    else focusPanel();
  }
  announce([title, text, ...verdict].join(" "));
  return true;
}

export function focusPanel() {
  /** @type {HTMLElement | null} */ (panel.querySelector(".primary, .close"))?.focus({
    preventScroll: true,
  });
}

/**
 * Scrolls just enough to show the panel, and the board too if the panel is about it. It avoids
 * `scrollIntoView`, which would also scroll the page around an embed.
 */
export function revealPanel() {
  const above = document.querySelector(":is(.coaching, .finished) .stage") ?? panel;
  const below = panel.getBoundingClientRect().bottom + 4 - innerHeight;
  const from = scrollY === scrolled.to ? scrolled.from : scrollY;
  scrollBy(0, Math.min(Math.max(below, 0), above.getBoundingClientRect().top));
  scrolled = { from, to: scrollY };
}

/** Takes that scrolling back, unless the player has scrolled since. */
export function scrollBack() {
  if (scrollY === scrolled.to) scrollTo(scrollX, scrolled.from);
  scrolled = { from: scrollY, to: scrollY };
}
