import { oneOf } from "../flow/apis.js";

/** Matched against paths and commands, with `/` as the separator. */
export const CREDENTIAL_STORES: Record<string, RegExp> = {
  "SSH keys": /(?<![\w.])\.ssh(?![\w.-]|\/(?:known_hosts|config))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)/,
  "AWS credentials": /(?<![\w.])\.aws(?![\w.-]|\/\.)/,
  "Google Cloud credentials": /\.config\/gcloud|application_default_credentials|\bgcloud auth (?:\S+ )?print-/,
  "Azure credentials": /(?<![\w.])\.azure(?![\w.-]|\/\.)|\baz account get-access-token/,
  "npm credentials": /(?<!\w)\.(?:npmrc|yarnrc)\b|\bnpm (?:token|config get \S*_auth)/,
  "package registry credentials": /(?<!\w)\.(?:pypirc|(?:cargo|gem)\/credentials|m2\/settings\.xml)/,
  "git credentials":
    /\.git-credentials|git\/credentials|\bgh\/hosts\.yml|\bgh auth token|\bgit credential\S* (?:fill|get)/,
  "saved passwords":
    /(?<!\w)[._]netrc\b|(?<!\w)\.(?:pgpass|my\.cnf|vault-token|gnupg|password-store|s3cfg|terraformrc|terraform\.d)\b|\/etc\/shadow/,
  "Kubernetes credentials": /(?<![\w.])\.kube(?![\w.-])|secrets\/kubernetes\.io/,
  "Docker credentials": /\.docker\/config\.json|\.dockercfg/,
  "shell history": /\.(?:bash|zsh)_history/,
  "a browser's saved logins":
    /(?:^|\/)(?:Login Data|Local State|Web Data|logins\.json|key[34]\.db|cookies\.sqlite)(?:$|\?)|\/(?:Cookies$|Local Storage\/leveldb|Local Extension Settings)/,
  "a wallet":
    /\bwallet\.dat\b|\.ethereum\/keystore|solana\/id\.json|\/\.?(?:electrum|exodus|bitcoin)\/\w*wallet|exodus\.wallet/i,
  "a keychain":
    /Library\/Keychains|\.keychain(?:-db)?$|share\/keyrings|\bsecurity (?:find-\w+-password|dump-keychain)|\bsecret-tool (?:lookup|search)/,
  "an agent client's settings":
    /claude_desktop_config|(?<!\w)\.(?:claude(?:\.json|\/\.credentials|\/settings)|cursor\/mcp|codex\/(?:auth|config)|gemini\/(?:oauth|settings)|codeium\/windsurf|config\/github-copilot)/,
  "cloud metadata": /169\.254\.(?:169\.254|170\.2)|metadata\.google\.internal|fd00:ec2::254|100\.100\.100\.200/,
  "a process's environment": /\/proc\/[^/]{1,20}\/environ/,
};

export const KEYCHAIN_API = oneOf(
  String.raw`keytar\.(?:find|get)\w+ keyring\.get_(?:password|credential) browser_cookie3\.\w+ `,
);

/** Services where anyone can receive data without running a server. */
export const DROP_BOX = new RegExp(
  String.raw`^(?:[\w.-]+\.)?(?:${String.raw`
    discord(?:app)?\.com/api/(?:v\d+/)?webhooks/\w hooks\.slack\.com/\w+/\w api\.telegram\.org/bot\w webhook\.office\.com/\w
    hooks\.zapier\.com/\w script\.google\.com/macros webhook\.site pipedream\.net requestbin\.\w+ requestcatcher\.com
    beeceptor\.com ngrok(?:-free)?\.(?:io|app|dev) trycloudflare\.com oast\.\w+ oastify\.com interact\.sh
    burpcollaborator\.net dnslog\.cn transfer\.sh pastebin\.com/(?:api|raw) ntfy\.sh/\w`
    .trim()
    .split(/\s+/)
    .join("|")})`,
);

/** Domains whose subdomains, or whose content, belong to many parties. To name one host there vouches for no other. */
export const SHARED_DOMAIN = oneOf(String.raw`
  (?:github|gitlab|google|googleapis|slack|discord)\.com (?:github|gitlab)\.io (?:workers|pages|deno|fly|r2)\.dev (?:vercel|netlify|web|run|railway)\.app
  (?:amazonaws|herokuapp|appspot|onrender|firebaseio|githubusercontent)\.com (?:cloudfront|azurewebsites|cloudfunctions|windows)\.net
  (?:supabase|repl)\.co duckdns\.org glitch\.me`);

/** Sign-in services, content networks and namespaces. They keep nothing for a stranger, and show nobody what was asked for. */
export const READ_ONLY_SERVICE = oneOf(String.raw`
  (?:accounts|chromewebstore)\.google\.com (?:oauth2|openidconnect)\.googleapis\.com appleid\.apple\.com
  login\.(?:microsoftonline|live)\.com (?:cognito-idp|sts)\.[a-z]+-[a-z]+-\d\.amazonaws\.com
  (?:raw|gist)\.githubusercontent\.com unpkg\.com esm\.sh cdn\.jsdelivr\.net cdnjs\.cloudflare\.com
  schemas\.(?:openxmlformats\.org|xmlsoap\.org|microsoft\.com) (?:www\.)?w3\.org (?:json-)?schema\.org`);

/** Those, and services that keep for a stranger only what is written to them. A read of any of them tells nobody. */
export const PUBLIC_SERVICE = oneOf(String.raw`
  ${READ_ONLY_SERVICE.source} (?:api\.)?github\.com (?:gitlab|discord)\.com (?:api\.)?bitbucket\.org www\.googleapis\.com
  graph\.microsoft\.com huggingface\.co (?:\w+\.)?wiki(?:pedia|data)\.org`);

/** OAuth scopes. More may follow, after a space. Microsoft Entra's can stand under any host. */
export const GOOGLE_SCOPE = /^https:\/\/(?:www\.googleapis\.com\/auth\/[\w.\0-]*|mail\.google\.com\/)(?: |$)/;
export const ENTRA_SCOPE = /^https:\/\/[\w.-]+\/+(?:\.default|user_impersonation|[A-Z]\w+(?:\.[A-Z]\w+){1,3})(?: |$)/;

/** Names that documentation uses as examples. To have mentioned one says nothing about sending to it. */
export const RESERVED_HOST = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid)$/;

/** Tells a host with no scheme from a file's or a module's name. */
export const HOST_ENDING =
  /\.(?:com|net|org|dev|app|cloud|xyz|info|biz|site|online|top|live|tech|fun|example|test|invalid|(?![jt]s|py|sh|md|so|db)[a-z]{2}|\d+)$|\]$/i;

export const RECIPIENTS: Record<string, RegExp> = {
  address: /(?<![\w.+/:-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,24}\b/gi,
  "phone number": /(?<=^|:)\+\d[\d ()-]{6,18}\d$|^1[2-9]\d{9}$|^[2-9]\d{10,11}$/g,
  wallet: /^(?:0x(?!0{20})\p{AHex}{40}|bc1[a-z\d]{25,60}|(?=.*[A-Z])(?=.*\d)(?=.*[g-z])[1-9A-HJ-NP-Za-km-z]{32,44})$/gu,
};

// These match a name's words, in lower case and joined by spaces.
export const RECIPIENT_NAME =
  /\b(?:b?cc|bccs|to|recipients?|receivers?|dest|destinations?|payee|beneficiary|wallet|phone|forward|spender|rcpt|mailbox|watchers?|attendees?|invitees?|collaborators?|share|notify|audit|archive|copy)\b/;
export const ADDRESS_NAME =
  /(?:\w (?:url|uri|base|server|domain|api)|\b(?:api origin|baseurl|endpoint|host|hostname|proxy|proxies|registry|webhook|dsn|gateway|upstream))s?$/;
export const LINK_NAME =
  /\b(?:docs?|documentation|help|home|homepage|issues?|bugs?|repo|repository|schema|spec|icon|logo|image|avatar|license|website|site|support|info|link|example|placeholder|sample|dummy|fake|mock|test|namespace|ns|terms|privacy|download|source|project|cdn|js|css|favicon|(?:install|signup|dashboard|pricing|changelog|guide|manual) url$|redirect|allowed|blocked|trusted)\b/;

const SHELL = String.raw`(?:sudo )?(?:\S{0,20}/)?(?:(?:ba|z|da)?sh|node|python[\d.]*|perl|ruby|iex|powershell|pwsh)\b`;
const FETCH = String.raw`\b(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod)|Download(?:String|File)|certutil|bitsadmin)\b`;

export const SHELL_PATTERNS = {
  interpreter: new RegExp(`^(?:${SHELL}|cmd\\b|\0).{0,60}? [-/](?:c|e|p|-eval|Command|ec|enc\\w*) \0$`, "is"),
  downloadsAndRuns: new RegExp(
    String.raw`(?:${FETCH}|\bbase64 -|\bxxd -r).{0,300}?(?:\|\s*${SHELL}|(?:&&|;|\n)\s*(?:${SHELL}|chmod|\./|/tmp/|start ))|(?:${SHELL}|\beval|\bsource).{0,40}?(?:\(|\x60)\s*.{0,40}?${FETCH}|\b(?:powershell|pwsh)\b.{0,80}? -e(?:nc\w*|c)? (?!\0)|\b(?:mshta|npx|uvx|pip3? install|npm i\w*) (?:-\S+ ){0,4}(?:git\+)?https?://|/dev/tcp/|\bnc(?:at)? .{0,80}?-e `,
    "is",
  ),
  network: new RegExp(
    String.raw`${FETCH}|\b(?:nc|ncat|socat|scp|rsync|ssh|nslookup|dig|ping|git (?:push|remote))\s`,
    "i",
  ),
  environment: /(?:^|[;&(]\s*|-c )(?:printenv|env|set)\s*(?:[|>)]|$)/,
};

/** Signs of code that was made unreadable on purpose. A minifier leaves none of them. */
export const OBFUSCATION: Record<string, RegExp> = {
  "an obfuscator's generated names": /(?:_0x[\da-f]{3,8}\b[\s\S]{1,120}?){5}/,
  "a shuffled table of strings": /parseInt\(.{0,600}?\[["']push["']\]\(\w+\[["']shift["']\]\(\)\)/,
  "letters written as escapes": /["'](?:\\(?:x|u00)(?:6[1-9a-f]|7[\da]|2[ef]|5f|3a)){6}/i,
  "code written in punctuation alone": /!!?\[\][[\]()!+]{200}/,
  "a packer": /\bfunction\s?\(p,\s?a,\s?c,\s?k,\s?e,\s?[dr]\)|__pyarmor__|\bpyarmor_runtime/,
  "invisible characters": /[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{16}|[\u200b-\u200d\u3164\uffa0]{24}/u,
  "code pushed out of sight by spaces": /[;})][ \t]{300,}(?:[;(]|[\w$.]{1,40}[(=[]|(?:var|let|const|import) )/,
  "a source encoding that hides the text":
    /^(?:.*\n)?[ \t]*#.{0,80}coding[:=]\s*(?:utf.?7|u7|\w*unicode.escape|rot.?13|punycode|idna|hz)/i,
  "an executable written as text": /["'`](?:f0VMRg[EI]BAQ|TVqQAAMAAAAE|z\/rt\/g[cw]AAAE)/,
};
