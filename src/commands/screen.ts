import { defaultRegistries } from "../advisories/registries.js";
import type { Server } from "../config/server.js";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import { type Inspection, inspectLaunch } from "../launch/inspect.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import { providedBy } from "../sandbox/npm/locked.js";
import { dayOf } from "../text/days.js";
import { type Declaration, launchFindings } from "../verdict/launch.js";
import type { ServerSettings, Settings } from "../verdict/settings.js";

export interface Screened {
  declarations: Declaration[];
  /** Its launch is too dangerous, or too obscure, to be started until someone accepts that. */
  withheld: boolean;
}

/** Judges how each server is launched, before any of them is. */
export async function screen<Each extends Server>(
  servers: readonly Each[],
  { repository, settings, online }: { repository: string; settings: Settings; online?: boolean },
  host: Host,
): Promise<(Screened & { server: Each })[]> {
  const inspected = servers.map((server) => ({
    server,
    entries: server.declarations.map(({ declared, file, lineOf }) => ({
      lineOf,
      file: relativePath(repository, file),
      ...attempt(() => inspectLaunch(declared)),
    })),
  }));
  const inspections = inspected.flatMap(({ entries }) => entries.flatMap(({ inspection }) => inspection ?? []));
  const [registries, osv] = await Promise.all([
    defaultRegistries(inspections, host),
    online ? import("../advisories/osv.js").then(({ lookUpOsv }) => lookUpOsv(inspections, host)) : undefined,
  ]);

  return Promise.all(
    inspected.map(async ({ server, entries }) => {
      const shared = {
        allowHosts: settings.allowHosts,
        defaultRegistries: registries,
        osv,
        lockedPackages: await lockedPackagesOf(server, repository),
      };
      const declarations = entries.map(({ inspection, ...rest }) => ({
        ...rest,
        facts: inspection && { inspection, ...shared },
      }));
      const withheld = await isWithheld(declarations, { ...settings, server: server.name }, host.now);
      return { server, declarations, withheld };
    }),
  );
}

async function isWithheld(declarations: Declaration[], settings: ServerSettings, now: Date): Promise<boolean> {
  const crashes: Crash[] = [];
  const grave = launchFindings(declarations, settings, crashes).filter(
    ({ severity, category }) => severity === "critical" || category === "incomplete",
  );
  if (crashes.length > 0 || grave.length === 0) return crashes.length > 0;
  const { applyAcceptances } = await import("../verdict/acceptances.js");
  const { settle } = applyAcceptances(grave, new Set(), settings, dayOf(now));
  return grave.some((finding) => settle(finding).status !== "accepted");
}

function attempt(inspect: () => Inspection): { inspection?: Inspection; error?: unknown } {
  try {
    return { inspection: inspect() };
  } catch (error) {
    return { error };
  }
}

/** A bare name that the repository's lock file pins does not float. */
export async function lockedPackagesOf({ source, directory }: Server, repository: string): Promise<Set<string>> {
  const launch = "launch" in source ? source.launch : undefined;
  if (launch?.kind !== "package" || launch.ecosystem !== "npm") return new Set();
  // A lock file that cannot be read pins nothing here, and is reported when the server is fetched.
  const provided = await providedBy(launch, { repository, directory }).catch(() => undefined);
  return new Set(provided ? [launch.name] : []);
}
