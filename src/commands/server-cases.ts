import type { UnreadableConfig } from "../config/imports.js";
import type { Server } from "../config/server.js";
import { ScanFailure } from "../errors.js";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import type { ReportedCase } from "./conclude.js";
import { transportOf } from "./read-server.js";
import { type ReadOptions, readServers } from "./read-servers.js";
import type { Screened } from "./screen.js";

export type ServerCase<Each> = Pick<ReportedCase, "name" | "about" | "after"> & { server: Each };

/** Why a screened server is not to be started, if it is not. */
export function reasonToSkip({ server: { source }, withheld }: Screened & { server: Server }): string | undefined {
  if ("skipped" in source) return source.skipped;
  return withheld && "launch" in source ? "It was not started, because of a finding about its launch." : undefined;
}

/** Reads the screened servers that may be started, and says why the others were not. */
export async function serverCases<Each extends Server>(
  screened: readonly (Screened & { server: Each })[],
  repository: string,
  options: ReadOptions,
  host: Host,
): Promise<ServerCase<Each>[]> {
  const startable = screened.filter((each) => !reasonToSkip(each)).map(({ server }) => server);
  const readings = new Map(
    (await readServers(startable, repository, options, host)).map((result) => [result.server, result]),
  );
  return screened.map((each) => {
    const { server, declarations } = each;
    const result = readings.get(server);
    if (result)
      return {
        server,
        name: server.name,
        about: withSecretsNote(result.about, server),
        after: { ...result.reading, declarations },
      };
    const about = { name: server.name, transport: transportOf(server), notes: [reasonToSkip(each) ?? ""] };
    return {
      server,
      name: server.name,
      about,
      after: { declarations, unread: "skipped" in server.source ? "skipped" : "withheld" },
    };
  });
}

function withSecretsNote(
  about: ReportedCase["about"],
  { withoutSecrets, env, headerEnv, oauth, referenced = [] }: Server,
): ReportedCase["about"] {
  if (!withoutSecrets || (env.length + headerEnv.length + referenced.length === 0 && !oauth)) return about;
  const note = "It got placeholders instead of secrets, because how it is reached, or its code, is not yet approved.";
  return { ...about, notes: [...(about.notes ?? []), note] };
}

/** A config that could not be read stands in the report for the servers that it may hold. */
export function unreadableCase(
  { name, file, line, message, remedy }: UnreadableConfig,
  repository: string,
): ReportedCase {
  return {
    name,
    about: { name, transport: "file" },
    before: "not-compared",
    after: { failure: new ScanFailure("list", message, remedy) },
    place: () => ({ file: relativePath(repository, file), line }),
  };
}
