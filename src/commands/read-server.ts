import { type Grants, grantsOf } from "../config/secrets.js";
import type { Server } from "../config/server.js";
import { messageOf, ScanFailure, UsageError } from "../errors.js";
import type { Host } from "../host.js";
import type { Launch } from "../launch/launch.js";
import { readSavedSurface } from "../manifest/files.js";
import { launchRecordOf, literalSecretsOf, withoutHostPaths } from "../manifest/launch-record.js";
import { canonicalSurface } from "../manifest/snapshot.js";
import { listStdio } from "../mcp/list-stdio.js";
import type { Listing } from "../mcp/listing.js";
import type { ServerReport, Transport } from "../report/model.js";
import type { ResolvedPackage, Sandbox } from "../sandbox/sandbox.js";
import { type Redact, redactJson, redactorFor } from "../text/redact.js";
import type { Reading } from "../verdict/judge.js";

export interface ReadContext {
  host: Host;
  repository: string;
  /** Called only for a server that has to be started. */
  sandbox(): Promise<Sandbox>;
  progress(text: string): void;
}

export interface ServerReading {
  about: Omit<ServerReport, "outcome" | "tools">;
  reading: Reading;
}

type Listed = Omit<Listing, "transport"> & {
  transport: Transport;
  resolved?: ResolvedPackage;
  sandbox?: Sandbox["name"];
};

/** Reads one server. A failure is part of the result, and no secret is. */
export async function readServer(server: Server, context: ReadContext): Promise<ServerReading> {
  let redact = redactorFor(literalSecretsOf(server));
  try {
    const grants = grantsOf(server, context.host.env);
    redact = redactorFor([...grants.secrets, ...literalSecretsOf(server)]);
    const listed =
      "file" in server.source
        ? fromFile(server.source.file)
        : await list(server, server.source.launch, grants, context);
    const launch = launchRecordOf(server, listed.resolved ?? {}, (word) =>
      withoutHostPaths(redact(word), context.repository),
    );
    const launched = launch.version ? `${launch.name}@${launch.version}` : [launch.name, ...launch.args].join(" ");
    return {
      about: { name: server.name, transport: listed.transport, launched, sandbox: listed.sandbox },
      reading: {
        surface: canonicalSurface(redactJson(listed.surface, redact)),
        launch,
        environment: redactJson(listed.environment, redact),
        gaps: listed.gaps.map((gap) => ({
          list: gap.list,
          problem: redact(gap.problem),
          remedy: redact(gap.remedy),
          stderr: gap.stderr && redact(gap.stderr),
        })),
      },
    };
  } catch (error) {
    context.host.signal.throwIfAborted();
    if (error instanceof UsageError) throw error;
    return {
      about: { name: server.name, transport: expectedTransport(server) },
      reading: { failure: redacted(error, redact) },
    };
  }
}

function fromFile(file: string): Listed {
  const { surface, gaps, environment } = readSavedSurface(file);
  return { surface, gaps, environment, transport: "file" };
}

async function list(server: Server, launch: Launch, grants: Grants, context: ReadContext): Promise<Listed> {
  const { host, repository, progress } = context;
  const options = { timeoutSeconds: server.timeoutSeconds, limits: server.limits, signal: host.signal };
  if (launch.kind === "remote") {
    progress("connecting");
    const { listRemote } = await import("../mcp/list-remote.js");
    return listRemote({ url: launch.url, headers: grants.headers, env: host.env }, options);
  }
  const sandbox = await context.sandbox();
  const prepared = await sandbox.prepare({
    launch,
    repository,
    directory: server.directory,
    env: grants.env,
    host,
    progress,
  });
  try {
    progress("listing");
    return {
      ...(await listStdio(() => prepared.start(), options)),
      resolved: prepared.resolved,
      sandbox: sandbox.name,
    };
  } finally {
    await prepared.dispose();
  }
}

function expectedTransport({ source, transport }: Server): Transport {
  if ("file" in source) return "file";
  return source.launch.kind !== "remote" ? "stdio" : transport === "sse" ? "sse" : "http";
}

/** Even a bug that one server provokes costs only that server's verdict. */
function redacted(error: unknown, redact: Redact): ScanFailure {
  if (!(error instanceof ScanFailure)) {
    return new ScanFailure(
      "list",
      redact(messageOf(error)),
      "This is a fault in Placard. Report it to its maintainers.",
    );
  }
  return new ScanFailure(
    error.phase,
    redact(error.message),
    redact(error.remedy),
    error.stderr && redact(error.stderr),
  );
}
