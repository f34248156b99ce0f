import { chmodSync } from "node:fs";
import { startCache } from "../../../tests/support/nginx.js";
import { writeFolder } from "../../lib/folders/modules.ts";
import { bucketFiles, staticFiles } from "../../lib/folders/static.ts";
import { scratchFolder } from "./scratch.js";
import { cdnConfig, synth } from "./synth.js";

let config;

/** Starts a real cache before `origin`, set up from the stack's own template, with a folder as its bucket. */
export function startCdn(origin, variables = {}) {
  const { Origins, CacheBehaviors, CustomErrorResponses } = (config ??= cdnConfig(
    synth({}).Sudolink,
  ));
  const bucket = Origins.findLast((origin) => origin.S3OriginConfig).Id;
  const folder = writeFolder(scratchFolder(), bucketFiles(staticFiles({ variables })));
  chmodSync(folder, 0o755);
  const paths = CacheBehaviors.filter((it) => it.TargetOriginId === bucket).map((it) =>
    // Other settings give the assets another version.
    it.PathPattern.replace(/(\w{8}\/)?\*/, ""),
  );
  const statuses = CustomErrorResponses.map((it) => it.ErrorCode);
  const page = CustomErrorResponses[0].ResponsePagePath;
  return startCache(origin, { fallback: { folder, paths, statuses, page } });
}
