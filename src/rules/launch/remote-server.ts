import type { LaunchRule } from "./facts.js";
import { isQuiet, shown } from "./trust.js";

export const remoteServer: LaunchRule = {
  id: "remote-server",
  category: "supply-chain",
  severity: "medium",
  title: "The server is remote",
  description:
    "What the agent sends to this server leaves the machine, and its operator can change it at any time. A bridge such as mcp-remote counts as the server it connects to.",
  remedy: "If you trust its operator, add the host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
  check: ({ inspection, allowHosts }) =>
    inspection.addresses
      .filter(({ role, fault }) => (role === "server" || role === "bridge") && fault !== "malformed")
      .filter((address) => !isQuiet(address, allowHosts))
      .map((address) => ({
        path: address.path,
        message: `${address.role === "bridge" ? "a bridge connects to" : "the server is at"} ${shown(address)}`,
      })),
};
