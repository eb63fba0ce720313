// Tells the whole story on a synthetic billing server, in a temporary repository. Fails if a step ends otherwise than told.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cli = join(import.meta.dirname, "../dist/cli.js");
const workspace = mkdtempSync(join(tmpdir(), "placard-demo-"));
const placard = (args, stdio) => spawnSync(process.execPath, [cli, ...args], { cwd: workspace, stdio }).status;

function step(story, release, command, expected) {
  writeFileSync(join(workspace, "release.txt"), release);
  console.log(`\n━━ ${story}\n$ placard ${command}\n`);
  const status = placard(command.split(" "), "inherit");
  if (status !== expected) throw new Error(`That should have exited with ${expected}, and gave ${status}.`);
}

try {
  for (const file of ["billing-server.mjs", "listing-server.mjs"])
    copyFileSync(join(import.meta.dirname, file), join(workspace, file));
  writeFileSync(join(workspace, "placard.toml"), '[[server]]\nname = "billing"\ntarget = "node billing-server.mjs"\n');
  console.log("The billing server and everything about it are synthetic. No tool is ever called.");

  step("1. The team approves the server as it is.", "first", "baseline", 0);
  step("2. A release poisons one description, and the gate catches it.", "poisoned", "check", 10);
  step(
    "3. Back on the first release: what could a hijacked agent do under a starter policy?",
    "first",
    "assess --policy starter",
    1,
  );
  placard(["assess", "--policy", "starter", "--format", "json", "--out", "starter.json"]);
  step(
    "4. The same tools under the recommended policy.",
    "first",
    "assess --policy recommended --compare starter.json",
    0,
  );
  placard(["assess", "--policy", "recommended", "--format", "json", "--out", "recommended.json"]);
  step(
    "5. A hardened build drops SQL, mail and deletion, and caps refunds.",
    "hardened",
    "assess --policy recommended --compare recommended.json",
    0,
  );
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
