import { runProbeCli } from "../../src/probe/cli.js";
import { fixture, inProcess, repository } from "../support/placard.js";

/** A repository that gates the probed server with these tools. `more` is added to its table. */
export function serving(tools, more = "") {
  return repository({
    "probed.mjs": fixture("probed.mjs"),
    "placard.toml": `[[server]]\nname = "notes"\ntarget = "node probed.mjs ${tools}"\n${more}`,
  });
}

export const probeCli = (directory, args, env) => inProcess(runProbeCli, directory, args, env);

/** A callback that a tool waits for has come before its reply, so most tests need not wait for late ones. */
export const EXECUTE = ["--execute", "--format", "json", "--callback-timeout", "0.01"];
export const probe = (directory, args = [], env = {}) => probeCli(directory, [...EXECUTE, ...args], env);

export const outcomes = ({ probes }) => Object.fromEntries(probes.map(({ tool, outcome }) => [tool, outcome]));
export const confirmed = ({ findings }) => findings.filter(({ confidence }) => confidence === "confirmed");
