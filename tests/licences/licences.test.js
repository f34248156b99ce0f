// What is shipped, against policy.json.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import satisfies from "spdx-satisfies";
import { root } from "../support/process.js";

const read = (...file) => readFileSync(path.join(root, ...file), "utf8");
const policy = JSON.parse(read("tests/licences/policy.json"));

function cargo(command) {
  const options = { cwd: root, encoding: "utf8" };
  return execFileSync("cargo", [...command.split(" "), "--locked", "--quiet"], options).trim();
}

const { packages } = JSON.parse(cargo("metadata --no-deps --format-version 1"));
const packaged = (name) => cargo(`package --list --allow-dirty -p ${name}`).split("\n");

test("every crate that goes into a binary, on any platform, has an allowed licence", () => {
  const tree = "tree --workspace --edges normal,build --target all --prefix none --format {l}|{p}";
  const crates = cargo(tree).match(/.+/g);
  assert.ok(crates.some((line) => line.includes("|resvg ")));
  const refused = crates.filter((line) => {
    // Older crates write `/` for OR.
    const licence = line.split("|")[0].replaceAll("/", " OR ");
    return !licence || !satisfies(licence, policy.allowed);
  });
  assert.deepEqual(refused, []);
});

test("every font is packaged with its licence, the Open Font License", () => {
  const files = packaged("sudolink-assets");
  const fonts = files.filter((file) => /\.([ot]t[fc]|woff2?)$/.test(file));
  const listed = Object.values(policy.fonts).flat();
  assert.deepEqual(fonts.sort(), listed.map((font) => `fonts/${font}`).sort());
  for (const licence of Object.keys(policy.fonts)) {
    assert.ok(files.includes(`fonts/${licence}`), licence);
    assert.match(read("assets/fonts", licence), /^Copyright.*Open Font License, Version 1\.1/s);
  }
});

test("every package carries the project's licences", () => {
  for (const { name } of packages) {
    const licences = packaged(name).filter((file) => file.startsWith("LICENSE-"));
    assert.deepEqual(licences, ["LICENSE-APACHE", "LICENSE-MIT"], name);
  }
});

test("every package is under the registry's 10 MB", (t) => {
  for (const { name, manifest_path } of packages) {
    // Cargo writes a few small files of its own, which are not on disk.
    const files = packaged(name).map((file) => path.join(manifest_path, "..", file));
    const contents = files.filter(existsSync).map((file) => readFileSync(file));
    const { length } = gzipSync(Buffer.concat(contents));
    t.diagnostic(`${name}: ${length} bytes`);
    assert.ok(length < 9_500_000, name);
  }
});
