import { resolve } from "node:path";
import { DEFAULT_TIMEOUT_SECONDS, serverSchema } from "../config/schema.js";
import { launchOf, type Server, serverOf } from "../config/server.js";
import { ScanFailure } from "../errors.js";
import { repositoryOf } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import type { Host } from "../host.js";
import { manifestText } from "../manifest/build.js";
import { renderProblem } from "../report/problem.js";
import { analyse, recordOf } from "../verdict/analyse.js";
import { DEFAULT_SETTINGS } from "../verdict/settings.js";
import { type ReadOptions, readServers } from "./read-servers.js";

export interface ScanOptions extends ReadOptions {
  transport: Server["transport"];
  env: string[];
  placeholderEnv: string[];
  headerEnv: string[];
  out?: string;
}

const NOT_LISTED = 3;

/** Prints or saves one server's manifest. */
export async function scan(target: string | string[], options: ScanOptions, host: Host): Promise<number> {
  const { transport, env, placeholderEnv, headerEnv } = options;
  const nowhere = (): undefined => undefined;
  const server = serverOf(
    serverSchema.parse({ name: "server", transport, env, placeholder_env: placeholderEnv, header_env: headerEnv }),
    { source: { launch: launchOf(target, nowhere) }, directory: host.cwd, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS },
    nowhere,
  );
  for (const { reading } of await readServers([server], repositoryOf(host.cwd, host.env), options, host)) {
    if (reading.failure) return notListed(reading.failure, host);
    const [gap] = reading.gaps;
    if (gap) return notListed(new ScanFailure("list", `${gap.list}: ${gap.problem}`, gap.remedy, gap.stderr), host);
    const text = manifestText(reading, recordOf(analyse(reading.surface, DEFAULT_SETTINGS)));
    if (options.out) writeAtomically(resolve(host.cwd, options.out), text);
    else host.stdout.write(text);
  }
  return 0;
}

function notListed({ phase, message, remedy, stderr }: ScanFailure, host: Host): number {
  host.stderr.write(renderProblem({ message: `${phase} failed: ${message}`, remedy, quote: stderr }));
  return NOT_LISTED;
}
