import { type Position, UsageError } from "../errors.js";
import { type Launch, LaunchSyntaxError } from "../launch/launch.js";
import { parseLaunch } from "../launch/parse.js";
import type { Limits } from "../mcp/limits.js";
import type { ServerTable } from "./schema.js";

/** How to reach one server. */
export interface Server {
  name: string;
  source: { launch: Launch } | { file: string };
  transport: "auto" | "stdio" | "http" | "sse";
  /** What relative paths in its command line start from. */
  directory: string;
  /** Variables forwarded from the job, and treated as secret. */
  env: string[];
  placeholderEnv: string[];
  setEnv: Record<string, string>;
  headerEnv: { header: string; variable: string }[];
  timeoutSeconds: number;
  limits?: Partial<Limits>;
}

export type ServerSettings = Pick<
  ServerTable,
  "name" | "transport" | "env" | "placeholder_env" | "set_env" | "header_env"
>;

/** Where a key of the server's table stands; undefined for a server given on the command line. */
export type KeyPosition = (key: keyof ServerTable) => Position | undefined;

export function launchOf(target: string | readonly string[], at: KeyPosition): Launch {
  try {
    return parseLaunch(target);
  } catch (error) {
    if (error instanceof LaunchSyntaxError)
      throw new UsageError("the target cannot be read", error.message, at("target"));
    throw error;
  }
}

export function serverOf(
  table: ServerSettings,
  rest: Pick<Server, "source" | "directory" | "timeoutSeconds" | "limits">,
  at: KeyPosition,
): Server {
  const remote = "launch" in rest.source && rest.source.launch.kind === "remote";
  if ("launch" in rest.source && table.transport !== "auto" && remote === (table.transport === "stdio")) {
    const remedy = remote
      ? "A URL is reached over http or sse."
      : "Give a URL as the target, or leave the transport out.";
    throw new UsageError(`the transport ${table.transport} does not fit the target`, remedy, at("transport"));
  }
  if (table.header_env.length > 0 && "launch" in rest.source && !remote) {
    throw new UsageError("headers are sent only to a URL", "Pass a secret to a command with `env`.", at("header_env"));
  }
  const variables = [...new Set(table.env), ...new Set(table.placeholder_env), ...Object.keys(table.set_env)];
  const twice = variables.find((name, index) => variables.indexOf(name) !== index);
  if (twice) {
    const remedy = "Keep it in one of `env`, `placeholder_env` and `set_env`.";
    throw new UsageError(
      `the variable ${twice} is given twice`,
      remedy,
      at(table.env.includes(twice) ? "env" : "placeholder_env"),
    );
  }
  return {
    ...rest,
    name: table.name,
    transport: table.transport,
    env: table.env,
    placeholderEnv: table.placeholder_env,
    setEnv: table.set_env,
    headerEnv: table.header_env.map((binding) => {
      const [header = "", variable = ""] = binding.split("=");
      return { header, variable };
    }),
  };
}
