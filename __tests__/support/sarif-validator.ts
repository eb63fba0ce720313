import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What Microsoft's validator holds against a SARIF file under the standard's and GitHub's rules. */
export function sarifErrors(file: string): string[] {
  const multitool = createRequire(import.meta.url)("@microsoft/sarif-multitool");
  // The package sets this bit in an install script, which npm may not have run.
  if (!(statSync(multitool).mode & 0o100)) chmodSync(multitool, 0o755);
  const directory = mkdtempSync(join(tmpdir(), "placard-sarif-"));
  try {
    const output = join(directory, "validation.sarif");
    const run = spawnSync(multitool, ["validate", file, "--rule-kind", "Sarif;Ghas", "--output", output], {
      encoding: "utf8",
      env: { HOME: directory, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" },
      maxBuffer: 64 * 1024 * 1024,
    });
    const printed = `${run.stdout}${run.stderr}`;
    // It exits 0 whatever it finds, so the errors are read from what it prints.
    const errors = printed.split("\n").filter((line) => /\berror [A-Z]+\d+/.test(line));
    if (errors.length > 0) return errors;
    if (run.status !== 0 || !existsSync(output)) throw new Error(`The validator did not run: ${run.error ?? printed}`);
    // It skips a file that it cannot parse.
    JSON.parse(readFileSync(file, "utf8"));
    return [];
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
