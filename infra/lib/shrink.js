// The module imports nothing, so all that anyone sees of a panic is a trap. What would word one can go.

import binaryen from "binaryen";

/**
 * Takes a module with its functions' names, and gives one that answers the same and gzips smaller.
 * @param {Buffer} bytes
 */
export function shrink(bytes) {
  const module = binaryen.readBinary(withoutPanicLocations(bytes));
  trapAtOnce(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Inlining would make copies of a generic function differ, and by name they stand side by side.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  module.runPasses([
    "reorder-functions-by-name",
    "strip-debug",
    "strip-producers",
    "strip-target-features",
  ]);
  if (!module.validate()) throw new Error("Binaryen made an invalid module.");
  return module.emitBinary();
}

/**
 * Empties each function that never returns. Its callers then need not prepare its arguments.
 * @param {binaryen.Module} module
 */
function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const it = module.getFunctionByIndex(index);
    const { body } = binaryen.getFunctionInfo(it);
    const reachesEnd = binaryen.getExpressionType(body) !== binaryen.unreachable;
    if (reachesEnd || binaryen.emitText(body).includes("(return")) continue;
    // @ts-expect-error The package's types lack it.
    binaryen.Function.setBody(it, module.unreachable());
  }
}

/**
 * Zeroes each `core::panic::Location`: the address and length of a file's name, a line and a column.
 * @param {Buffer} bytes
 */
function withoutPanicLocations(bytes) {
  const module = binaryen.readBinary(bytes);
  // @ts-expect-error The package's types lack it.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const copy = Buffer.from(bytes);
  const constants = copy.subarray(copy.indexOf(Buffer.from(data))).subarray(0, data.byteLength);
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUInt32LE(at) - offset;
    const length = constants.readUInt32LE(at + 4);
    if (start < 0 || length > 255) continue;
    const text = constants.toString("latin1", start, start + length + 1);
    if (/^[!-~]+\.rs\0$/.test(text)) constants.fill(0, at, at + 16);
  }
  return copy;
}
