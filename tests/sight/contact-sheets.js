// Writes the pictures of every scene as a few contact sheets, for a person to look over.
// Usage: node tests/sight/contact-sheets.js [PATTERN], where PATTERN picks scenes by their names.

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { launchChromium } from "../support/chromium.js";
import { root } from "../support/process.js";
import { startCamera } from "./camera.js";
import { VISITS } from "./scenes.js";

const FOLDER = join(root, "target/contact-sheets");
/** How many pictures of each kind stand in a row, and on a sheet. */
const KINDS = {
  phone: { columns: 7, count: 21 },
  desktop: { columns: 4, count: 20 },
  PDF: { columns: 6, count: 18 },
  image: { columns: 5, count: 20 },
};

const figure = ({ name, label, picture, faults }) => `
  <figure>
    <figcaption class="${faults.length ? "faulty" : ""}"><b>${name}</b> ${label}</figcaption>
    <img src="data:image/png;base64,${PNG.sync.write(picture, { deflateLevel: 1 }).toString("base64")}">
  </figure>`;

const sheet = (shots, columns) => `
  <style>
    body { display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 16px; margin: 16px;
      background: #667; color: #fff; font: 14px system-ui, sans-serif }
    figure { margin: 0; min-width: 0 }
    img { width: 100% }
    .faulty { background: #c00 }
  </style>${shots.map(figure).join("")}`;

const camera = await startCamera();
const shots = [];
for (const { name, scene, screen } of VISITS.filter((it) => it.name.match(process.argv[2] ?? ""))) {
  shots.push(...(await camera.shoot(scene, screen)).map((shot) => ({ name, ...shot })));
}
await camera.stop();

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 2000, height: 100 } });
for (const [kind, { columns, count }] of Object.entries(KINDS)) {
  // Pictures of a like height stand together, which leaves few gaps.
  const height = ({ picture }) => Math.round((2 * picture.height) / picture.width);
  const rest = shots
    .filter(({ label }) => label.startsWith(kind))
    .sort((a, b) => height(a) - height(b));
  for (let number = 1; rest.length; number++) {
    const path = `${FOLDER}/${kind.toLowerCase()}-${number}.png`;
    await page.setContent(sheet(rest.splice(0, count), columns));
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
}
await browser.close();
