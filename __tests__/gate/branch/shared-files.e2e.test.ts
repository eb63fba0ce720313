import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { helpedBy } from "../../../src/gate/branch/shared-files.js";
import { gitTree } from "../../../src/lib/git/commit-tree.js";
import { workingTree } from "../../../src/lib/git/working-tree.js";
import { BOOKS, branch, commit } from "../../support/branch.js";
import { writeFiles } from "../../support/scratch.js";

it("the base's files are its own, whatever the checkout has in their place", async () => {
  const directory = await branch({ ...BOOKS, kept: "same", edited: "old", deleted: "gone" });
  symlinkSync("kept", join(directory, "link"));
  commit(directory);
  for (const name of ["link", "deleted"]) rmSync(join(directory, name));
  // Git gives this file the id of the link that it replaces.
  writeFiles(directory, { edited: "new", added: "new", link: "kept" });

  const host = { env: process.env, signal: new AbortController().signal };
  const base = helpedBy(workingTree(directory, host), await gitTree(directory, "main", host));
  const texts = ["kept", "edited", "deleted", "added", "link"].map(async (path) => (await base.read(path))?.toString());
  expect(await Promise.all(texts)).toEqual(["same", "old", "gone", undefined, "same"]);
});
