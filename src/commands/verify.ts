import { resolve } from "node:path";
import type { Host } from "../host.js";
import { readManifest } from "../manifest/files.js";
import { escapeTerminal } from "../report/escape.js";
import { renderProblem } from "../report/problem.js";

const WRONG_HASH = 1;

/** Checks that a manifest's hashes describe its content. */
export function verify(file: string, host: Host): number {
  const { wrongHashes } = readManifest(resolve(host.cwd, file));
  if (wrongHashes.length === 0) {
    host.stdout.write(`${escapeTerminal(`${file}: every hash matches its content`)}\n`);
    return 0;
  }
  const remedy =
    "The file was edited after it was written. Restore it from git, or write it afresh with `placard baseline`.";
  host.stdout.write(
    renderProblem({
      message: "these hashes do not match their content",
      place: file,
      quote: wrongHashes.join("\n"),
      remedy,
    }),
  );
  return WRONG_HASH;
}
