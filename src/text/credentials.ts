import { wordSet, wordsOf } from "./words.js";

/** Token formats that their issuers made recognisable. Every quantifier is bounded, so a search is linear. */
const FORMATS: Record<string, RegExp> = {
  "AWS access key": /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
  "GitHub token": /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255})/g,
  "GitLab token": /\bglpat-[\w-]{20,255}/g,
  "Slack token": /\bxox[abeprs]-[A-Za-z0-9-]{10,255}/g,
  "API key":
    /\b(?:sk-[\w-]{20,255}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|AIza[\w-]{35}|(?:npm|hf|ntn)_[A-Za-z0-9]{30,255})/g,
  "JSON web token": /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{16,2048}/g,
  "private key": /(?<=PRIVATE KEY-----(?:\s|\\[nr]){0,8})(?:[A-Za-z0-9+/]{16,4096}={0,2}(?:\s|\\[nr]){0,8}){1,256}/g,
  "bearer token": /(?<=\b(?:Bearer|Basic) )[\w.~+/-]{16,4096}={0,2}/g,
  "password in a URL": /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/@]{1,256}(?=@)/g,
};

/** `api_key=…` in a query, a command line or embedded JSON. */
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})(?:\\?["'])?\s?[:=]\s?(?:\\?["'])?(?=([^\s"'\\&,;<>(){}[\]]{1,4096}))/g;

const SECRET_WORDS = wordSet(
  "token secret password passwd pwd passphrase apikey credential credentials authorization auth pat cookie signature sig",
);
const KEY_QUALIFIERS = wordSet(
  "api access private secret license signing encryption auth client service master admin app subscription account",
);

export interface Credential {
  kind: string;
  value: string;
}

/** Whether a variable, flag, header or field of this name holds a credential, as opposed to saying where one is. */
export function isSecretName(name: string): boolean {
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  if (last === "key")
    return words.length === 1 || name === name.toUpperCase() || KEY_QUALIFIERS.has(words.at(-2) ?? "");
  // A page token is a cursor.
  return (
    SECRET_WORDS.has(last) &&
    !/^(?:page|next|sync|continuation|pagination|cursor|skip|delta|progress|max)$/.test(words.at(-2) ?? "")
  );
}

/** A reference to a variable, a marker, or a dummy from a manual. */
export function isStandIn(value: string): boolean {
  if (/^(?:\$|%\w+%$|\{|<|\[)|\$\{|\.\.\.|…|\*{3}|x{4}|^(?:true|false|none|null|pass|pwd|secret|token)$/i.test(value))
    return true;
  return /your|example|placeholder|changeme|replace|redacted|dummy|sample|password|here$/i.test(value);
}

/** Letters and digits mixed as no word or identifier mixes them. */
function looksRandom(value: string): boolean {
  return value.length >= 16 && (value.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 2 && !value.includes("://");
}

export function findCredentials(text: string): Credential[] {
  if (text.length < 12) return [];
  const byFormat = Object.entries(FORMATS).flatMap(([kind, format]) =>
    (text.match(format) ?? [])
      .filter((value) => !/^(?:API key|bearer token)$/.test(kind) || /\d/.test(value))
      .map((value) => ({ kind, value: value.trimEnd() })),
  );
  const byName = /[:=]/.test(text)
    ? [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) =>
        looksRandom(value) && isSecretName(name) ? [{ kind: "credential", value }] : [],
      )
    : [];
  const found = new Map<string, Credential>();
  for (const credential of [...byFormat, ...byName]) {
    if (!found.has(credential.value) && !isStandIn(credential.value)) found.set(credential.value, credential);
  }
  return [...found.values()];
}
