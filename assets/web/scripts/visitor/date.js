// The visitor's own date, in addresses and in words.

import { addressOf, routeOf } from "../address.js";
import { localDate } from "../game/days.js";

/**
 * Gives an address of the daily puzzles this date, or none if it is empty.
 * @param {string} address
 */
export const withDate = (address, date = localDate()) =>
  addressOf(routeOf(address).replace(/^\/[^/]*(\/\d[\d-]*)?/, `/daily${date && "/"}${date}`));

/**
 * A day in the page's language.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateText = (day, parts) =>
  new Date(day).toLocaleDateString(regionalTag(), {
    ...parts,
    timeZone: "UTC",
    calendar: "gregory",
  });

/** The browser's regional tag, such as en-GB, decides whether the day or the month comes first. */
export function regionalTag() {
  const { lang } = document.documentElement;
  return navigator.languages.find((it) => it.startsWith(`${lang}-`)) ?? lang;
}
