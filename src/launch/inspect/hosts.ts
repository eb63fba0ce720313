import ipaddr from "ipaddr.js";

const NAME = /^[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63}){0,126}$/;

/** One spelling for a host. Numeric spellings such as `0x7f.1` stay names, since not every resolver reads them. */
export function normalizeHost(written: string): string {
  // Only ASCII is folded: the Kelvin sign must not become a k.
  const host = written.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/(?<!\])\.$/, "");
  const inner = /^\[([\da-f:.]{2,45})\]$/.exec(host)?.[1];
  if (!inner || !ipaddr.IPv6.isValid(inner)) return host;
  const ip = ipaddr.process(inner);
  return ip.kind() === "ipv4" ? ip.toString() : `[${ip.toString()}]`;
}

export function isOrdinaryHost(host: string): boolean {
  return NAME.test(host) || rangeOf(host) !== undefined;
}

export function isThisMachine(host: string): boolean {
  return host === "localhost" || host === "0.0.0.0" || host === "[::]" || rangeOf(host) === "loopback";
}

export function isLocalNetwork(host: string): boolean {
  return /^(?:private|linkLocal|uniqueLocal)$/.test(rangeOf(host) ?? "");
}

export function rangeOf(host: string): string | undefined {
  if (host.length > 47) return undefined;
  if (ipaddr.IPv4.isValidFourPartDecimal(host)) return ipaddr.IPv4.parse(host).range();
  const inner = /^\[(.*)\]$/.exec(host)?.[1];
  return inner && ipaddr.IPv6.isValid(inner) ? ipaddr.IPv6.parse(inner).range() : undefined;
}

/** `*.name` covers every host below the name, and not the name itself. */
export function matchesHost(host: string, patterns: readonly string[]): boolean {
  return (
    isOrdinaryHost(host) &&
    patterns.map(normalizeHost).some((name) => (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name))
  );
}

/** Why a value cannot name a trusted host. It never repeats the value, which may hold a credential. */
export function allowHostProblem(text: string): string | undefined {
  if (/[^\p{ASCII}]/u.test(text)) return "it is not ASCII: write the name in its xn-- form";
  if (/[/\\@?#]/.test(text)) return "it is a URL or has a path: give the host alone";
  if (text.includes(":")) return "it has a port or is an IPv6 address: give a name or an IPv4 address alone";
  const wild = text.startsWith("*.");
  const name = normalizeHost(wild ? text.slice(2) : text);
  if (name.includes("*")) return "a wildcard can stand only in front, as in *.corp.example";
  if (!NAME.test(name)) return "it is not a host name or an IPv4 address";
  if (wild && !name.includes(".")) return "it would trust a whole top-level domain";
  const numeric = /(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(name);
  return numeric && (wild || !rangeOf(name)) ? "an address must be four decimal numbers, with no wildcard" : undefined;
}
