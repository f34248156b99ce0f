// DOM and text helpers that the scripts share.

/**
 * The element that a selector names. The server always sends it.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export const find = (selector) => /** @type {T} */ (document.querySelector(selector));

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T[]}
 */
export const findAll = (selector) => /** @type {T[]} */ ([...document.querySelectorAll(selector)]);

/**
 * The element around an event's target that matches a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @type {(href: string, className: string, ...children: (string | Node)[]) => HTMLAnchorElement} */
export const anchor = (href, className, ...children) =>
  Object.assign(element("a", className, ...children), { href });

/**
 * Links the page to another of the site's files.
 * @param {string} rel
 * @param {string} href
 */
export const addLink = (rel, href) =>
  document.head.appendChild(Object.assign(element("link", ""), { rel, href }));

/**
 * Fills in each `{name}`.
 * @param {string | undefined} text
 * @param {Record<string, string | number>} values
 */
export const interpolate = (text = "", values = {}) =>
  text.replace(/{(\w+)}/g, (_, name) => String(values[name]));

/** @type {Record<string, string> | undefined} */
let strings;

/** @returns {Record<string, string>} */
const allStrings = () => (strings ??= JSON.parse(find("#words").textContent ?? "{}"));

/** @param {Record<string, string>} more */
export const addStrings = (more) => Object.assign(allStrings(), more);

/**
 * A string in the page's language, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const translate = (key, values) => interpolate(allStrings()[key], values);

/**
 * Tells screen readers of a change.
 * @param {string} text
 */
export function announce(text) {
  find("#status").replaceChildren(element("p", "", text));
}
