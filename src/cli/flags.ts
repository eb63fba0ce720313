import { type Command, Option } from "commander";
import { categoriesOf, choiceOf, secondsOf, shardOf } from "../config/values.js";
import { UsageError } from "../lib/errors.js";
import { CATEGORIES, SEVERITIES } from "../model/finding.js";
import { INVENTORY_FORMATS } from "../model/inventory.js";
import { TIERS } from "../model/ladder.js";
import { ASSESSMENT_FORMATS, FORMATS } from "../model/report.js";
import { SANDBOX_CHOICES } from "../sandbox/sandbox.js";

export function choice(flag: string, description: string, words: readonly string[]): Option {
  const option = new Option(flag, `${description}: ${words.join(", ")}`);
  return option.argParser((text) => choiceOf(words, text, `--${option.name()}`));
}

export function seconds(flag: string, description: string): Option {
  return new Option(`${flag} <seconds>`, description).argParser((text) => secondsOf(text, flag));
}

/** A flag that may be given several times. Its value is never repeated in the error, since it may be a secret. */
function repeated(flag: string, description: string, form: RegExp, remedy: string): Option {
  const option = new Option(flag, description).default([], "none");
  return option.argParser((text, earlier: string[]) => {
    if (form.test(text)) return [...earlier, text];
    throw new UsageError(`--${option.name()} takes the name of a variable, never its value`, remedy);
  });
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function ownersIn(text: string): string[] {
  const owners = text.split(/[\s,]+/).filter(Boolean);
  const isOwner = (owner: string): boolean => /^(?:@[\w-]+(?:\/[\w.-]+)?|[\w.+-]+@[\w.-]+)$/.test(owner);
  if (owners.length > 0 && owners.every(isOwner)) return owners;
  throw new UsageError(
    `--owners does not take \`${text}\``,
    "Write each owner as @user, @org/team or an email address.",
  );
}

const VARIABLE = /^[A-Za-z_]\w*$/;

const FLAGS = {
  config: new Option("--config <file>", "the list of servers").default("placard.toml"),
  format: choice("--format <format>", "the report's format", FORMATS).default("terminal"),
  standing: new Option("--standing", "also print the findings that the baseline already had"),
  out: new Option("--out <file>", "write to a file instead of stdout"),
  sarif: new Option("--sarif <file>", "also write SARIF"),
  summary: new Option("--summary <file>", "also write the Markdown summary"),
  outputs: new Option("--outputs <file>", "also append the action's outputs, as name=value lines"),
  failOn: new Option(
    "--fail-on <categories>",
    `the categories that set the exit status: ${CATEGORIES.join(", ")}, or none`,
  )
    .default(CATEGORIES, "all")
    .argParser((text) => categoriesOf(text, "--fail-on")),
  failSeverity: choice(
    "--fail-severity <severity>",
    "the lowest severity at which a rule's finding blocks, high unless given",
    SEVERITIES,
  ),
  escalateSchemaChanges: new Option("--escalate-schema-changes", "escalate on every change to an input schema"),
  ceiling: choice("--ceiling <tier>", "the tier from which a new tool escalates, R4 unless given", TIERS),
  sandbox: choice("--sandbox <kind>", "what confines servers", SANDBOX_CHOICES).default("auto"),
  timeout: seconds("--timeout", "how long a server may take to answer"),
  transport: choice("--transport <kind>", "how the server is reached", ["auto", "stdio", "http", "sse"]).default(
    "auto",
  ),
  env: repeated(
    "--env <name>",
    "forward a variable, as a secret",
    VARIABLE,
    "Export the variable, and write --env NAME.",
  ),
  placeholderEnv: repeated(
    "--placeholder-env <name>",
    "set a variable to a dummy",
    VARIABLE,
    "Write --placeholder-env NAME.",
  ),
  headerEnv: repeated(
    "--header-env <header=name>",
    "send a header whose value is in a variable",
    /^[\w-]+=[A-Za-z_]\w*$/,
    "Export the value, and write --header-env Header-Name=NAME.",
  ),
  override: new Option("--override <file>", "a JSON array of overrides, each lowering one tool's tier"),
  strictAcceptances: new Option("--strict-acceptances", "fail on an acceptance that has lapsed or matches nothing"),
  optionalConfig: new Option(
    "--config <file>",
    "take overrides, acceptances and rule settings from this file instead of placard.toml",
  ),
  allowHost: new Option(
    "--allow-host <host>",
    "trust a host over https: a name, *.domain or an IPv4 address",
  ).argParser(collect),
  online: new Option("--online", "look up each server's packages in OSV, which is sent their names and versions"),
  deep: new Option("--deep", "also list each configured server, in the sandbox"),
  fix: new Option("--fix", "show how floating packages would be pinned"),
  write: new Option("--write", "with --fix: make the changes, after asking and backing up"),
  remove: new Option("--remove", "with --fix: also delete entries that are unambiguous attacks"),
  yes: new Option("--yes", "with --write: do not ask"),
  pin: new Option("--pin", "pin floating packages without asking"),
  freeze: new Option("--freeze", "pin packages, and write a cut-off of now so that no dependency moves"),
  owners: new Option("--owners <owners...>", "write CODEOWNERS lines for these users or teams").argParser(
    (text, earlier: string[] = []) => [...earlier, ...ownersIn(text)],
  ),
  action: new Option("--action <reference>", "what the workflow uses, as OWNER/REPOSITORY@COMMIT").argParser((text) => {
    if (/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(text)) return text;
    throw new UsageError(`--action does not take \`${text}\``, "Write it as OWNER/REPOSITORY@COMMIT.");
  }),
  base: new Option("--base <ref>", "also report what the working tree approves against this commit"),
  scope: choice("--scope <scope>", "with --base, the servers to list", ["all", "changed"]),
  shard: new Option("--shard <part>", "check only this part of the servers, such as 2/8").argParser((text) =>
    shardOf(text, "--shard"),
  ),
  evidence: new Option("--evidence <file>", "take in the confirmations of a placard-probe JSON report"),
  reason: new Option("--reason <text>", "why the finding is acceptable").makeOptionMandatory(),
  expires: new Option("--expires <date>", "the last day on which it is accepted, such as 2027-06-30"),
  rule: new Option("--rule <rule>", "of several findings with the fingerprint, the one of this rule"),
  path: new Option("--path <path>", "of several findings with the fingerprint, the one at this path"),
  sign: new Option("--sign <key>", "sign the baselines with this SSH key"),
  signOnly: new Option("--sign-only", "with --sign: sign the baselines as they are, and start nothing"),
  key: new Option("--key <key>", "a trusted public key, or its file").argParser(collect),
  signingConfig: new Option(
    "--config <file>",
    "take the server's name and the trusted keys from this file instead of placard.toml",
  ),
  policy: new Option(
    "--policy <policy>",
    "a policy file, or the template starter or recommended; the config's, or no restrictions, unless given",
  ),
  compare: new Option("--compare <file>", "an earlier assessment's JSON report, for before and after"),
  suggest: new Option("--suggest", "write the least-privilege policy for these tools, instead of a report"),
  serversConfig: new Option("--config <file>", "the list of servers, placard.toml unless given"),
  assessFormat: choice("--format <format>", "the report's format", [...FORMATS, ...ASSESSMENT_FORMATS]).default(
    "terminal",
  ),
  inventoryFormat: choice("--format <format>", "the format", INVENTORY_FORMATS).default("table"),
  package: new Option("--package <name[@range]>", "show only the servers that run this package"),
  clientId: new Option(
    "--client-id <id>",
    "a client that is registered with the issuer, or its metadata document's URL",
  ),
  clientSecretEnv: new Option("--client-secret-env <name>", "the variable that holds that client's secret"),
  oauthScope: new Option("--scope <scopes>", "the scopes to ask for, in place of those that the server names"),
  redirect: new Option("--redirect <url>", "the client's registered redirect URL").argParser((text) => {
    const url = URL.parse(text);
    if (url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname)) return url;
    throw new UsageError("--redirect takes a loopback URL", "Write it as http://localhost:8123/callback.");
  }),
  export: new Option("--export", "write the login to a pipe, for a CI secret, and do not keep it"),
  install: new Option("--install", "set up bubblewrap if it does not work; needs root or passwordless sudo"),
};

type FlagName = keyof typeof FLAGS;
/** One flag, or a group that goes together. */
export type Flags = FlagName | FlagName[];

export function withFlags(command: Command, ...flags: Flags[]): Command {
  for (const name of flags.flat()) command.addOption(FLAGS[name]);
  return command;
}
