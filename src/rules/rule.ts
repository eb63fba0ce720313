import type { Part } from "../analysis/texts/walk.js";
import type { Tool } from "../analysis/tiers/classify.js";
import type { ScanFailure } from "../lib/errors.js";
import type { JsonObject } from "../lib/json/value.js";
import type { Change, Text } from "../model/change.js";
import type { RuleInfo, Severity } from "../model/finding.js";
import type { RemoteFacts } from "../model/observation.js";
import type { Advisories, PackageChange } from "../model/packages.js";
import type { Confidence, Finding } from "../model/report.js";
import type { RuleSettings } from "../model/settings.js";
import type { LaunchRecord } from "../model/snapshot.js";
import type { Gap, Surface } from "../model/surface.js";

/** What a rule reports. `judge` decides whether it blocks, and `gate/` finds its line. */
export interface Hit extends Partial<Pick<Finding, "tool" | "remedy" | "before" | "after" | "excerpt">> {
  path: string;
  /** Only for a rule about the whole run. */
  server?: string;
  message: string;
  /** The whole text that it is about, from which the fingerprint comes. The message, when left out. */
  basis?: string;
  severity?: Severity;
  confidence?: Confidence;
  /** Overrides the rule's `blocks`. */
  blocks?: boolean;
  /** It was already so when the baseline was approved. */
  standing?: boolean;
  /** Its line in the config, for a finding that has no path to find it by. */
  line?: number;
}

/** A surface, read once for all the rules. */
export interface Subject {
  surface: Surface;
  tools: Tool[];
  parts: (Part & { texts: Text[] })[];
  /** Another server of the run that has a tool of this name. */
  otherServerWith(tool: string): string | undefined;
}

/** One server, as approved and as it is now. */
export interface Drift {
  before: Subject & { launch?: LaunchRecord };
  after: Subject & { launch?: LaunchRecord };
  changes: Change[];
  /** Each tool that both sides have, by its path now. */
  kept: ReadonlyMap<string, { before: Tool; after: Tool }>;
  /** Each tool that it has now, by its path. */
  tools: ReadonlyMap<string, Tool>;
  /** The packages that moved. Absent when their code was not compared. */
  code?: PackageChange[];
}

/** How far one server could be checked. */
export interface Coverage {
  failure?: ScanFailure;
  /** It was not started, because of a finding about its launch. */
  withheld: boolean;
  gaps: Gap[];
  code?: PackageChange[];
  baseline: "missing" | "not-compared" | { wrongHashes: string[]; signatureProblem?: string };
}

/** One server, as rules across servers see it. */
export interface Member {
  name: string;
  tools: Tool[];
  /** Absent when there is no baseline. */
  approvedTools?: Tool[];
  /** False when `tools` are the baseline's, because the server was not read in this run. */
  listed: boolean;
}

/** A client's config that nothing gates. */
interface UngatedConfig {
  /** It and the placard.toml that should gate it, from the repository's root. */
  file: string;
  gate: string;
  /** As that placard.toml would name it. */
  path: string;
  servers: string[];
  /** Those whose name a `[[server]]` with a `target` has too. */
  namesakes: string[];
  /** Why it cannot be read. */
  problem?: string;
}

/** A server that the user's own config gives the project, beside the repository's approved server of that name. */
export interface OwnEntry {
  server: string;
  position: Pick<Finding, "file" | "line">;
  launch: LaunchRecord;
  approved?: LaunchRecord;
}

/** What only the whole run can show. */
export interface Run {
  members: Member[];
  /** How many servers it covers, and how many of those had nothing at all to examine. */
  servers: number;
  empty: number;
  /** The servers that list nothing, and are not expected to. */
  silent: string[];
  ungated: UngatedConfig[];
  ownEntries: OwnEntry[];
  /** The baseline files that no configured server uses. */
  orphans: { server: string; file: string }[];
  /** Why the base of the branch could not be read. */
  baseProblem?: string;
}

export interface Rule<Input> extends RuleInfo {
  /** Whether its findings set their bit. When left out, severity decides, and a standing finding does not. */
  blocks?: boolean;
  check(input: Input, settings: RuleSettings): Hit[];
}

export type SurfaceRule = Rule<Subject>;
export type DriftRule = Rule<Drift>;
export type CoverageRule = Rule<Coverage>;
export type AdvisoryRule = Rule<Advisories>;
export type RemoteRule = Rule<RemoteFacts>;
export type PostureRule = Rule<JsonObject>;
export type RunRule = Rule<Run>;
