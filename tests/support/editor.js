// Drawing in the editor. A cell is named by its row and column, such as 23.

export const cellAt = (page, name) =>
  page.locator(`[data-cell="${9 * (Math.floor(name / 10) - 1) + (name % 10) - 1}"]`);

/** A point in a cell, by default its centre. */
export async function pointIn(page, name, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await cellAt(page, name).boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** Drags a finger over the cells. It gives the function that lifts it. */
export async function touch(page, names) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [at, name] of names.entries()) {
    await send(at ? "touchMove" : "touchStart", [await pointIn(page, name)]);
  }
  return () => send("touchEnd", []).then(() => session.detach());
}

export async function drag(page, ...names) {
  for (const [at, name] of names.entries()) {
    const { x, y } = await pointIn(page, name);
    await page.mouse.move(x, y);
    if (!at) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The verdict, once it is that of the draft. */
export async function finding(page) {
  await page.waitForSelector(".finding:not(.outdated)");
  return page.innerText("#finding");
}

/** Makes the link, and gives its path. */
export async function publish(page) {
  await page.click("[href='#publish']");
  await page.click(".publish .primary");
  await page.waitForSelector(".bench", { state: "detached" });
  await page.waitForSelector(".board");
  return new URL(page.url()).pathname;
}
