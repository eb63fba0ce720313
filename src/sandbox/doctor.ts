import type { Host } from "../host.js";
import type { NewerOption } from "./bubblewrap/options.js";
import { probeBubblewrap } from "./bubblewrap/probe.js";
import type { SandboxName } from "./sandbox.js";

export interface Diagnosis {
  name: SandboxName;
  works: boolean;
  detail: string;
  remedy?: string;
}

const WITHOUT: Record<NewerOption, string> = {
  "--size": "limit temporary files",
  "--disable-userns": "forbid nested user namespaces",
};

/** One entry for each back end that confines, after really trying it. */
export async function diagnose(host: Host): Promise<Diagnosis[]> {
  const probe = await probeBubblewrap(host);
  if (!probe.works) return [{ name: "bubblewrap", works: false, detail: probe.problem, remedy: probe.remedy }];
  const gaps = probe.lacks.map((option) => WITHOUT[option]).join(" or ");
  const detail = `${probe.executable} starts a sandbox${gaps && `, but this version cannot ${gaps}`}`;
  return [{ name: "bubblewrap", works: true, detail }];
}
