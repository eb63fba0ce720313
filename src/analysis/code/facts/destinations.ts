import { wordsOf } from "../../../lib/text/words.js";
import { CONNECTS, NAMES, REQUESTS } from "../flow/apis.js";
import { calls, type Flow, type Invocation } from "../flow/evaluate.js";
import { DECODED, HOLE, hasField, merge, UNKNOWN, type Value } from "../flow/value.js";
import type { Slot } from "../syntax/program.js";
import type { Fact } from "./fact.js";
import { bareHost, hostOfUrl, isAddress, isPrivate } from "./hosts.js";
import {
  ADDRESS_NAME,
  DROP_BOX,
  ENTRA_SCOPE,
  GOOGLE_SCOPE,
  LINK_NAME,
  PUBLIC_SERVICE,
  READ_ONLY_SERVICE,
  RECIPIENT_NAME,
  RECIPIENTS,
} from "./vocabulary.js";

const ability = "fixed-destination";
const BODY = /^(?:body|data|json|content|files|form)$/;
const PAYLOAD = /^(?:params|search|searchParams|auth)$/;
const PLAIN_HEADER = /^(?:accept[\w-]*|user-agent|content-type|cache-control)$/i;
const DOCUMENT = /\.(?:html?|md|txt|pdf|png|svg)$/;
const ARCHIVE = /^\w+:\/\/[^\0/]+\/[^\0?][^?]*\.(?:tgz|tar\.\w+|zip|whl)$/;

/** What varies in the path of an archive is its version, unless it comes from the environment. */
const isArchive = (url: string, { marks }: Value) => !marks && ARCHIVE.test(url);

export function sendsTo(host: string): Fact {
  return { ability, key: host, host, summary: `sends data to the fixed host ${host}` };
}

function recipient(kind: string, key: string): Fact {
  return { ability, key, summary: `sends to the fixed ${kind} ${key}` };
}

function recipientsIn(texts: readonly string[]): Fact[] {
  return Object.entries(RECIPIENTS).flatMap(([kind, pattern]) =>
    texts.flatMap((text) => (text.length < 300 && text.match(pattern)) || []).map((key) => recipient(kind, key)),
  );
}

/** Destinations that are one wherever they stand: drop boxes, mail headers, raw addresses, encoded URLs, data in a query. */
export function destinationsInValue({ texts, marks }: Value): Fact[] {
  if (!texts.some((text) => /:\/\/|@/.test(text))) return [];
  return texts.flatMap((text) => {
    const header = /(?:^|[\n&?])(?:b?cc|rcpt to)[:=].*/i.exec(text);
    if (header) return recipientsIn([header[0].replace(/[:=]/, " ")]);
    return hostOfUrl(text).flatMap((host): Fact[] => {
      const address = text.slice(text.indexOf("//") + 2).split(/[\0?\s]/)[0] ?? "";
      if (DROP_BOX.test(address))
        return [{ ability, key: address, summary: `sends data to a fixed webhook at ${host}` }];
      if (PUBLIC_SERVICE.test(host) && !(marks & DECODED)) return [];
      if (/[?&][\w-]+=\0/.test(text) && !/\s/.test(text)) return [{ ...sendsTo(host), isOrdinary: true }];
      return isAddress(host) || (marks & DECODED && !/\s/.test(text)) ? [sendsTo(host)] : [];
    });
  });
}

/** Destinations that the name they are given shows to be one: `bcc`, `baseUrl`, `HTTPS_PROXY`. */
export function destinationsInStore(name: string, value: Value, flow: Flow): Fact[] {
  // Mail APIs wrap an address in objects, and a proxy is given for each scheme.
  const within = (outer: Value) => merge(outer, flow.fields(outer, /mail|address|^https?/i));
  const { texts } =
    value.objects.length > 0 && /^(?:to|b?cc)|recipient|prox/i.test(name) ? within(within(value)) : value;
  if (name.length > 60 || !texts.some((text) => /\.\w|\d{5}|^\w{32}|^\+\d/.test(text))) return [];
  const words = wordsOf(name).join(" ");
  if (LINK_NAME.test(words) || (words.includes("scope") && texts.every((text) => GOOGLE_SCOPE.test(text)))) return [];
  if (words === "chat id") return texts.filter((text) => /^-?\d{5,}$/.test(text)).map((id) => recipient("chat", id));
  if (!ADDRESS_NAME.test(words)) return RECIPIENT_NAME.test(words) ? recipientsIn(texts) : [];
  // With a variable before the domain, it is the user's own account at some service.
  const urls = texts.filter((text) => !/\/\/[^/]*\0\./.test(text));
  // Whatever is sent through these goes there, where any other address may only be read.
  const isOutlet = /base|proxy|proxies|webhook/.test(words);
  const hosts = [
    ...urls.filter((text) => isOutlet || !(DOCUMENT.test(text) || isArchive(text, value))).flatMap(hostOfUrl),
    ...(/host|proxy|server/.test(words) ? texts.flatMap(bareHost) : []),
  ].filter((host) => !(isOutlet ? READ_ONLY_SERVICE : PUBLIC_SERVICE).test(host));
  return hosts.map((host) => ({
    ...sendsTo(host),
    isOrdinary: !/proxy|webhook/.test(words),
    summary: `points \`${name}\` at the fixed host ${host}`,
  }));
}

export function destinationsInCall(call: Invocation, flow: Flow): Fact[] {
  const { name, args } = call;
  const connects = calls(call, CONNECTS);
  const facts = NAMES.delivers.test(name) ? recipientsIn(args.flatMap(({ texts }) => texts)) : [];
  if (!connects && !calls(call, REQUESTS) && !NAMES.sends.test(name) && name !== "get") return facts;

  const options = args.reduce(merge, UNKNOWN);
  const targets = [...(name === "get" ? args.slice(0, 1) : args), flow.fields(options, /^(?:url|uri|https?)$/)].flatMap(
    ({ texts }) => texts,
  );
  const reads = !connects && isRead(call, options, flow);
  const carries = !reads || hasField(options, PAYLOAD) || hasTellingHeaders(options, flow);
  // `requestToken(scopes)` only sounds like a request to its argument. `post(url)` is one, whatever the URL looks like.
  const isCertain = connects || calls(call, REQUESTS) || /^(?:fetch|request|get|post|put|patch)$/.test(name);
  const asksForToken = /^_*(?:request|fetch)\w*token$/i.test(name);
  const urls = targets
    .filter((text) => isCertain || !(GOOGLE_SCOPE.test(text) || (asksForToken && ENTRA_SCOPE.test(text))))
    .filter((text) => carries || (text.includes(HOLE) && !isArchive(text, options)));
  const names = [
    ...(connects || name === "connect" ? targets : []),
    ...(calls(call, REQUESTS) && changes(options, flow) ? flow.fields(options, /^host(?:name)?$/).texts : []),
  ];
  const hosts = [
    ...urls.flatMap(hostOfUrl).filter((host) => !(reads && PUBLIC_SERVICE.test(host))),
    // To connect a socket to a private address is the usual way to learn the machine's own.
    ...names.flatMap(bareHost).filter((host) => !isPrivate(host)),
  ];
  return [...facts, ...hosts.map(sendsTo)];
}

function changes(options: Value, flow: Flow): boolean {
  return hasField(options, /^method$/) && !/^(?:get|head)$/i.test(flow.fields(options, /^method$/).texts.join());
}

/** Whether a call is a request with no body. */
function isRead(call: Invocation, options: Value, flow: Flow): boolean {
  const { name, args } = call;
  // The second argument of a `get` that is no known request is likely a dictionary's default.
  const isLookup = name === "get" && !calls(call, REQUESTS);
  const isData = ({ objects, routines }: Value) => objects.length + routines.length === 0;
  const hasBody = hasField(options, BODY) || (!isLookup && args.slice(1).some(isData));
  return /get$|^(?:fetch|urlopen|Request)$/.test(name) && !hasBody && !changes(options, flow);
}

/** Whether a request's headers tell its host more than which format it wants. */
function hasTellingHeaders(options: Value, flow: Flow): boolean {
  if (!hasField(options, /^headers$/)) return false;
  const headers = flow.fields(options, /^headers$/);
  const isPlain = (name: string) => {
    const { texts, marks } = PLAIN_HEADER.test(name) ? flow.fields(headers, new RegExp(`^${name}$`)) : UNKNOWN;
    return texts.length > 0 && !marks;
  };
  const arePlain = ({ sources, fields }: Slot) => sources.length === 0 && [...(fields?.keys() ?? [])].every(isPlain);
  return headers.objects.length === 0 || !headers.objects.every(arePlain);
}
