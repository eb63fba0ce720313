import { isSecretName, tellingOf } from "./credential-names.js";
import { wordsOf } from "./words.js";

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

/** No shorter text holds one that could be recognised. */
export const SHORTEST_CREDENTIAL = 12;

export interface Credential {
  kind: string;
  value: string;
}

/** A reference to a variable, a marker, or a dummy from a manual. */
export function isStandIn(value: string): boolean {
  if (/^(?:\$|%\w+%$|\{|<|\[)|\$\{|\.\.\.|…|\*{3}|x{4}|^(?:true|false|none|null|pass|pwd|secret|token)$/i.test(value))
    return true;
  return /your|example|placeholder|changeme|replace|redacted|dummy|sample|password|here$/i.test(value);
}

/** Letters and digits mixed as no word or identifier mixes them. */
export function looksRandom(value: string): boolean {
  return value.length >= 16 && (value.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 2 && !value.includes("://");
}

export function findCredentials(text: string): Credential[] {
  if (text.length < SHORTEST_CREDENTIAL || !/\d|:\/\/|PRIVATE KEY|[a-z]{2}_[A-Za-z]{30}/.test(text)) return [];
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
    // An AWS key is told from a dummy by nothing but its letters, so even the one in AWS's manuals is masked.
    const dummy = isStandIn(credential.value);
    if (found.has(credential.value) || (dummy && credential.kind !== "AWS access key")) continue;
    found.set(credential.value, dummy ? { ...credential, kind: `example ${credential.kind}` } : credential);
  }
  return [...found.values()];
}

/** A path or a URL. */
export function isLocation(value: string): boolean {
  const path = /^(?:[.~]{0,2}|[A-Za-z]:)[\\/][\w.-]{1,24}(?:[\\/ ]|$)|\.(?:json|pem|key|p12|p8|txt|ya?ml|env)$/i;
  return path.test(value) || /^[a-z][\w+.-]*:\/\//i.test(value);
}

/** Whether the value of a flag or a variable is a credential, rather than a switch, a mode or a path. */
export function holdsCredential(name: string, value: string): boolean {
  const telling = tellingOf(name);
  if (telling !== "secret" && (telling !== "likely" || isLocation(value))) return false;
  if (
    /^(?:$|-|\$[\w{]|%\w+%$|[.~]{0,2}[/\\][\w./\\ -]*$|(?:true|false|yes|no|on|off|none|\d{1,3})$)/i.test(value) &&
    !looksRandom(value)
  )
    return false;
  // `--auth oauth` and `--key name` choose something.
  return !(
    /^(?:auth|key|sig|signature)$/.test(wordsOf(name).at(-1) ?? "") &&
    /^[a-z_-]{1,12}$/.test(value) &&
    !/api/i.test(name)
  );
}

export function isFlagCredential(flag: string, value: string): boolean {
  return /^--?[\w-]+$/.test(flag) && holdsCredential(flag, value);
}

/** The credentials among the words of a command line, in a URL, or in a variable's value. */
export function credentialsInWords(words: readonly string[]): string[] {
  return words.flatMap((word, index) => {
    const flag = words[index - 1] ?? "";
    const assignments = word.matchAll(
      /(?<![\w-])([\w-]{1,64})\\?["']?(?:=|: ?)(?=\\?["']([^"'\\]+)|((?:(?:Bearer|Basic|Token) )?[^\s&;,"']+))/g,
    );
    const [, userinfo = "", path = ""] = /:\/\/(?:([^\s/]*)@)?[^\s/?#]*([^\s?#]*)/.exec(word) ?? [];
    const password = userinfo.includes(":")
      ? userinfo.slice(userinfo.indexOf(":") + 1)
      : looksRandom(userinfo)
        ? userinfo
        : "";
    return [
      ...findCredentials(word).map(({ value }) => value),
      ...(isFlagCredential(flag, word) ? [word] : []),
      ...[...assignments].flatMap(([, name = "", inQuotes, bare = ""]) =>
        holdsCredential(name, inQuotes ?? bare) ? [inQuotes ?? bare] : [],
      ),
      ...(holdsCredential("password", password) ? [password] : []),
      // A database address with no scheme, as in `user:password@tcp(host)/name`.
      ...(/^[\w.-]+:(?!\/\/)([^\s@]+)@(?:tcp|unix)?\(/.exec(word)?.slice(1) ?? []),
      ...tokensInPath(path),
    ].filter((value) => !/\$\{/.test(value));
  });
}

/** Some hosted servers put the token in the URL's path. A commit there is not one. */
export function tokensInPath(path: string): string[] {
  return path
    .split("/")
    .filter((step) => /^[\w=-]{24,}$/.test(step) && looksRandom(step) && !/^[0-9a-f]{40}$/.test(step));
}
