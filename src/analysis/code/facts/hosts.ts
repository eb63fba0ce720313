import { HOST_ENDING, RESERVED_HOST, SHARED_DOMAIN } from "./vocabulary.js";

const HOST = String.raw`((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]{3,39}\])(?![\w-]|\.[\w\0])`;
const SCHEME = String.raw`(?:https?|wss?|ftps?|smtps?|socks\w{0,2}|tcp|udp|redis|amqps?|mqtts?|postgres(?:ql)?|mongodb(?:\+srv)?)://(?:[^\s/@]{1,80}@)?`;
// Data can leave in the labels before a fixed domain.
const LABELS = String.raw`(?:[\w\0.-]{0,80}\0[\w-]{0,40}\.)?`;
const URL_START = new RegExp(`^\\s*${SCHEME}${LABELS}${HOST}`, "i");
const BARE_HOST = new RegExp(`^${LABELS}${HOST}(?::[\\d\\0]+)?$`, "i");
// A template may leave the first label open, as for a language or a region.
const ANY_URL = new RegExp(String.raw`${SCHEME}(?:\$?\{[\w.]{1,60}\}\.)?${HOST}`, "gi");
const LOCAL = /^(?:127\.|0\.0\.0\.0|\[::1?\]|169\.254\.)|(?:^|\.)localhost$/;

const remote = (host: string | undefined) => (host && !LOCAL.test(host) ? [host.toLowerCase()] : []);

export const hostOfUrl = (text: string) => remote(URL_START.exec(text)?.[1]);
export const bareHost = (text: string) => remote(BARE_HOST.exec(text)?.[1]).filter((host) => HOST_ENDING.test(host));
export const hostsIn = (text: string) => [...text.matchAll(ANY_URL)].flatMap((match) => remote(match[1]));
export const isPrivate = (host: string) => /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$/.test(host);
export const isAddress = (host: string) => /^[\d.]+$|^\[/.test(host);

/** The part of a host that one party owns. */
function ownerOf(host: string): string {
  const domain = host.split(".").slice(-2).join(".");
  if (/^(?:com?|org|net|ac)\.\w\w$/.test(domain)) return host.split(".").slice(-3).join(".");
  return isAddress(host) || SHARED_DOMAIN.test(domain) ? host : domain;
}

/** A test of whether a host belongs to the same party as one of `hosts`. */
export function vouchedBy(hosts: Iterable<string>): (host: string) => boolean {
  const owners = new Set([...hosts].filter((host) => !RESERVED_HOST.test(host)).map(ownerOf));
  return (host) => owners.has(ownerOf(host));
}
