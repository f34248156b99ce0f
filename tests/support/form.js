// The form, as the browser tests use it.

export const field = (page, index) => page.locator("[name=c]").nth(index);
export const send = (page) => page.click("form .primary");

/** The 81 digits in the form's grid. */
export const typedGrid = (page) =>
  page.$$eval("[name=c]", (fields) => fields.map(({ value }) => value || "0").join(""));

/** Waits until the verdict holds these words. */
export const verdict = (page, words) => page.locator("#verdict", { hasText: words }).waitFor();

export async function type(page, digits, index = 0) {
  await field(page, index).click();
  await page.keyboard.type(digits);
}
