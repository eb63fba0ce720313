import type { Tree } from "../../model/packages.js";

/**
 * How many processes the quick reading of an approved server will probably need: one for each era, and one for its
 * bodies. Only time depends on the guess, since a reading starts whatever else it needs.
 */
export function expectedStarts(tree: Tree | undefined, hasBodies: boolean): number {
  // From version 2, Python's SDK serves both eras, one to a process. In the other SDKs that is each server's choice.
  const sdk = tree?.ecosystem === "pypi" ? tree.releases.find(({ name }) => name === "mcp") : undefined;
  const eras = sdk && Number.parseInt(sdk.version, 10) >= 2 ? 2 : 1;
  return hasBodies ? eras + 1 : eras;
}
