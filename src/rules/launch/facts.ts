import type { Conduct, Inspection, Secret } from "../../launch/inspection.js";
import { distinctBy } from "../../lib/group.js";
import { quoted } from "../../lib/text/wording.js";
import type { Severity } from "../../model/finding.js";
import type { OsvResults } from "../../packages/advisories/osv-results.js";
import type { Hit, Rule } from "../rule.js";

export interface LaunchFacts {
  inspection: Inspection;
  allowHosts: readonly string[];
  /** The URLs that the package managers report. */
  defaultRegistries: readonly string[];
  /** The npm packages that the repository's lock file pins. */
  lockedPackages?: ReadonlySet<string>;
  /** Absent unless OSV was asked. */
  osv?: OsvResults;
}

export type LaunchRule = Rule<LaunchFacts>;

/** One hit for each basis in a place, however they are worded. Hits that are equal are made one for every rule. */
export function distinct(hits: readonly Hit[]): Hit[] {
  return distinctBy(hits, (hit) => [hit.path, hit.basis ?? hit.message, hit.severity].join("\0"));
}

type Wording = Partial<Record<Conduct["kind"], [says: string, severity?: Severity]>>;

/** A hit for each kind of conduct that a rule has words for. */
export function conductHits({ inspection }: LaunchFacts, wording: Wording): Hit[] {
  const hits = inspection.conduct.flatMap(({ kind, program, basis, path }) => {
    const [says, severity] = wording[kind] ?? [];
    if (!says) return [];
    return [{ path, message: `${quoted(program)} ${says}`, basis: `${kind} ${basis}`, ...(severity && { severity }) }];
  });
  return distinct(hits);
}

const HOLDS: Record<Secret["kind"], string> = {
  credential: "holds a literal credential",
  local: "holds the password of a service on this machine",
  possible: "holds what may be a token in a URL's path",
};

export function secretHits({ inspection }: LaunchFacts, ...places: Secret["place"][]): Hit[] {
  return inspection.secrets
    .filter(({ place }) => places.includes(place))
    .map(({ path, place, name, kind }) => ({
      path,
      message: `${name === undefined ? (place === "url" ? "the URL" : "an argument") : quoted(name)} ${HOLDS[kind]}`,
      ...(kind !== "credential" && { severity: "medium" as const }),
      ...(kind === "possible" && { confidence: "unverified" as const }),
    }));
}
