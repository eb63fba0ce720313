import type { LaunchRecord } from "../../manifest/snapshot.js";
import { shellWord } from "../../text/shell.js";
import type { DriftRule } from "../rule.js";

export const launchChanged: DriftRule = {
  id: "launch-changed",
  category: "supply-chain",
  severity: "high",
  blocks: true,
  title: "Another launch than the approved one",
  description:
    "The server is now another package, program, image or host, or is given other arguments or settings. The same tools can then reach different data.",
  remedy: "Check the new command line.",
  check({ before, after }) {
    const [old, now] = [before.launch, after.launch];
    if (!old || !now) return [];
    const parts = [
      {
        key: "name",
        says: "is now another program, package or host",
        of: ({ source, name }: LaunchRecord) => `${source} ${name}`,
      },
      { key: "args", says: "is given other arguments", of: ({ args }: LaunchRecord) => args.map(shellWord).join(" ") },
      { key: "settings", says: "is given other settings", of: settingsOf },
    ];
    return parts
      .filter(({ of }) => of(old) !== of(now))
      .map(({ key, says, of }) => ({
        path: `launch.${key}`,
        message: `the server ${says}`,
        before: of(old),
        after: of(now),
        basis: of(now),
      }));
  },
};

function settingsOf({ settings }: LaunchRecord): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${shellWord(value)}`)
    .sort()
    .join("\n");
}
