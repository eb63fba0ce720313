import { existsSync } from "node:fs";
import type { Grants } from "../config/secrets.js";
import type { Server } from "../config/server.js";
import { ScanFailure } from "../errors.js";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import type { LocalLaunch } from "../launch/launch.js";
import { readSavedSurface } from "../manifest/files.js";
import type { ListName } from "../manifest/surface.js";
import { listStdio } from "../mcp/list-stdio.js";
import type { Listing } from "../mcp/listing.js";
import type { Transport } from "../report/model.js";
import type { LaunchRequest, PreparedLaunch, Sandbox } from "../sandbox/sandbox.js";
import type { SandboxSource } from "../sandbox/source.js";
import { quoted } from "../text/path.js";

export interface ListContext {
  host: Host;
  repository: string;
  sandboxes: SandboxSource;
  progress(text: string): void;
  /** Told when a request has been sent to the server. */
  onSend?(): void;
}

export type Listed = Omit<Listing, "transport"> &
  Pick<PreparedLaunch, "resolved" | "image"> & { transport: Transport; sandbox?: Sandbox["name"]; methods?: string[] };

export function omittedLists(server: Server): ListName[] {
  return server.liveResources ? ["resources"] : [];
}

/** What a server lists, from its file, its URL or its process. Tokens obtained on the way join `grants.secrets`. */
export async function listServer(server: Server, grants: Grants, context: ListContext): Promise<Listed> {
  const { host, repository, sandboxes, progress } = context;
  const { source, limits, timeoutSeconds, secondReading } = server;
  if ("file" in source) {
    if (!existsSync(source.file)) {
      throw new ScanFailure(
        "start",
        `there is no ${quoted(relativePath(repository, source.file))}`,
        "Save the listing there, or correct `file`.",
      );
    }
    const { surface, gaps, environment } = readSavedSurface(source.file);
    return {
      surface: server.liveResources ? { ...surface, resources: [] } : surface,
      gaps,
      environment,
      transport: "file",
    };
  }

  if ("unusable" in source) throw new ScanFailure("start", source.unusable, source.remedy);
  if ("skipped" in source) throw new Error("a server that is left out was about to be started");

  const { launch } = source;
  const methods: string[] = [];
  const options = {
    onSend(method: string) {
      methods.push(method);
      context.onSend?.();
    },
    timeoutSeconds,
    secondReading,
    omit: omittedLists(server),
    limits: limits?.listing,
    signal: host.signal,
  };
  if (launch.kind === "remote") {
    progress("connecting");
    const { listRemote } = await import("../mcp/list-remote.js");
    const transport = server.transport === "http" || server.transport === "sse" ? server.transport : launch.transport;
    const onSecret = (value: string): void => void grants.secrets.push({ name: "token", value });
    const { headers, oauth } = grants;
    const remote = {
      url: launch.url,
      headers,
      oauth,
      env: host.env,
      transport,
      allowPrivate: server.allowPrivate,
      onSecret,
    };
    return { ...(await listRemote(remote, options)), methods };
  }

  const listIn = async (sandbox: Sandbox): Promise<Listed> => {
    // An earlier sandbox did not start, so nothing that was sent into it reached the server.
    methods.length = 0;
    const prepared = await sandbox.prepare(launchRequestOf(server, launch, grants, context));
    try {
      progress("listing");
      const listing = await listStdio(() => prepared.start(), options);
      const { resolved, image } = prepared;
      return { ...listing, methods, resolved, image, sandbox: launch.kind === "image" ? "container" : sandbox.name };
    } finally {
      await prepared.dispose();
    }
  };
  return launch.kind === "image" ? listIn(await sandboxes.tried()) : sandboxes.use(listIn);
}

export function launchRequestOf(
  { directory, installScripts, network, limits }: Server,
  launch: LocalLaunch,
  { env }: Grants,
  { host, repository, progress }: ListContext,
): LaunchRequest {
  const budgets = { limits: limits?.resources, fetchSeconds: limits?.fetchSeconds };
  return { launch, repository, directory, env, host, progress, installScripts, network, ...budgets };
}
