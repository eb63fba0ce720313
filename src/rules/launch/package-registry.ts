import type { Address } from "../../launch/inspection.js";
import type { Hit } from "../rule.js";
import type { LaunchRule } from "./facts.js";
import { isQuiet, shown } from "./trust.js";

/** One host can serve many owners' registries, so the path counts too. */
function isWithin({ text }: Address, registry: string): boolean {
  if (!URL.canParse(text) || !URL.canParse(registry)) return false;
  const [named = "", known = ""] = [text, registry]
    .map((url) => new URL(url))
    .map(({ origin, pathname }) => `${origin.replace(/\.$/, "")}${pathname.replace(/\/$/, "")}/`);
  return named.startsWith(known);
}

export const packageRegistry: LaunchRule = {
  id: "package-registry",
  category: "supply-chain",
  severity: "medium",
  title: "Packages come from another registry",
  description:
    "The launch names a registry that is not the package manager's default, or an archive's URL, and whoever runs it chooses the code. It is high over plain http, where anyone on the way can replace a package.",
  remedy: "Use https. If the registry is yours, add its host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
  check({ inspection, allowHosts, defaultRegistries }) {
    const others = inspection.addresses
      .filter((address) => address.role === "registry" && !isQuiet(address, allowHosts))
      .filter((address) => !defaultRegistries.some((registry) => isWithin(address, registry)));
    return others.map((address): Hit => {
      const open = address.scheme === "http";
      const message = `packages come from ${shown(address)}${open ? ", over plain http" : ""}`;
      return { path: address.path, message, ...(open && { severity: "high" }) };
    });
  },
};
