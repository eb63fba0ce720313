import type { Position } from "../lib/errors.js";
import type { Environment } from "../lib/host.js";
import type { Secret } from "../lib/secrets/redact.js";
import type { Declared } from "./declared.js";
import type { Launch, RemoteLaunch } from "./launch.js";
import type { Transport } from "./report.js";
import type { SavedSnapshot } from "./snapshot.js";

/** One thing to gate: how it is declared, and how it is to be read. */
export interface Target {
  name: string;
  source: Source;
  /** The line that says how it is reached. */
  position: Required<Position>;
  /** Each place that says how it is launched, with its `name` in a client's config. */
  declarations: { declared: Declared; file: string; name?: string; lineOf(path: string): number }[];
  /** What the repository's other files tell its runner. */
  runnerSettings?: Record<string, string>;
  /** What relative paths in its command line start from. */
  directory: string;
  /** A client entry's `cwd`, and its own word for the transport. */
  cwd?: string;
  declaredTransport?: "stdio" | "http" | "sse";
  transport: "auto" | "stdio" | "http" | "sse";

  /** Variables forwarded from the job, and treated as secret. */
  env: string[];
  placeholderEnv: string[];
  setEnv: Record<string, string>;
  headerEnv: { header: string; variable: string }[];
  oauth?: { client_id_env?: string; client_secret_env?: string; scope?: string; issuer?: string };
  approvedIssuer?: string;
  /** The variable that holds an exported login, and the user's stored login for its URL, once that is granted. */
  loginEnv?: string;
  loginFile?: string;
  /** It is read on a workstation, and its baseline stands in for it elsewhere for this many days. */
  workstationDays?: number;
  /** The values that stand for the references in a client's entry, and the variables without which it cannot connect. */
  referenced?: Secret[];
  unsetVariables?: string[];
  /** Those of `unsetVariables` that setting would not help, since the client supplies them and `env` does not name them. */
  ungrantedInputs?: string[];
  /** Its references hold placeholders. This gives the fields that differ when they hold the job's values. */
  fillFrom?(job: Environment): Partial<Target>;
  /** It comes from the user's own config of a client, and not from a project that someone else may have written. */
  isUsersOwn?: boolean;

  allowPrivate: boolean;
  network: string[];
  installScripts: boolean;
  liveResources: boolean;
  /** The paths of the texts whose digits change by themselves. */
  liveNumbers: string[];
  secondReading: boolean;
  /** When unset, bodies are read if it is confined and has no network. */
  readBodies?: boolean;
  /** A new version of it, or of a dependency, blocks until it is approved. */
  reviewVersions: boolean;
  /** It is expected to list nothing. */
  allowEmpty: boolean;
  /** How long it must be quiet before a thorough reading ends, when the config says. */
  settleSeconds?: number;
  timeoutSeconds: number;
  limits?: { listing: Partial<Limits>; resources: Partial<ResourceLimits>; fetchSeconds?: number };

  baselineFile?: string;
  baseline?: SavedSnapshot;
  /** The branch wrote that baseline, and nobody has approved it yet. */
  isUnreviewed?: boolean;
  /** It is not read in this run: a later one will, or this one must not. */
  hold?: "deferred" | "untrusted";
}

export type Source =
  | { launch: Launch }
  /** `standsFor` is the launch that a client's config declares, when the listing is read in its place. */
  | { file: string; standsFor?: Launch }
  /** Left out on purpose, for this reason. */
  | { skipped: string; disabled?: boolean }
  | { unusable: string; remedy: string };

/** A target of placard.toml, which always has a place for its baseline. */
export type ConfiguredTarget = Target & { baselineFile: string };

export interface ClientCredentials {
  clientId: string;
  clientSecret: string;
  scope?: string;
  /** The only authorization server that may be given the secret. */
  issuer?: string;
  /** Without an `issuer` the server names one, and it must be the one that its baseline records. */
  approvedIssuer?: string;
}

/** What one server may cost. Passing a limit ends the reading; nothing is ever trimmed to fit. */
export interface Limits {
  /** One line on stdio, or one body or event over HTTP. */
  messageBytes: number;
  /** Everything the server sends, log lines included. */
  totalBytes: number;
  /** Pages of one list. */
  pages: number;
  /** Entries of one list. */
  items: number;
  /** Nesting of one message. */
  depth: number;
}

/** What one server may use. */
export interface ResourceLimits {
  memoryMb: number;
  processes: number;
  diskMb: number;
}

/** What the container back end runs servers in, when not its defaults. */
export interface RuntimeImages {
  node?: string;
  uv?: string;
}

/** What a client would start for this target, whether Placard starts it or reads a saved listing in its place. */
export function launchIn({ source }: Pick<Target, "source">): Launch | undefined {
  return "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
}

/** The launch of a target that Placard reaches over HTTP. */
export function remoteIn({ source }: Pick<Target, "source">): RemoteLaunch | undefined {
  return "launch" in source && source.launch.kind === "remote" ? source.launch : undefined;
}

/** The transport of a target that was not read. */
export function transportOf({ source, transport, declaredTransport }: Target): Transport {
  if ("file" in source) return "file";
  return declaredTransport ?? (!remoteIn({ source }) ? "stdio" : transport === "sse" ? "sse" : "http");
}
