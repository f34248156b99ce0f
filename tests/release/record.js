// Rewrites answers.jsonl from the debug build. Read the difference before you commit it.

import { writeFileSync } from "node:fs";
import { ANSWERS, askAll } from "./questions.js";

writeFileSync(ANSWERS, `${(await askAll()).join("\n")}\n`);
