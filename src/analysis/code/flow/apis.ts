// What library calls do. Patterns on `api` match a resolved dotted name; those on `name` match a call's last word.

/** One pattern from alternatives that white space separates. Each must match the whole text. */
export function oneOf(alternatives: string, flags = ""): RegExp {
  return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join("|")})$`, flags);
}

export const LOADS_MODULE = oneOf(String.raw`
  (?:.*\.)?(?:require|__import__|createRequire\(\)) process\.(?:binding|_linkedBinding|getBuiltinModule|dlopen)
  module(?:\.Module|\.constructor)?\._load importlib\.import_module`);

/** Modules that are recognised whatever loads them, since every bundler has its own stand-in for `require`. */
export const UNMISTAKABLE_MODULE = /^(?:node:[a-z_/]+|child_process)$/;

export const STARTS_PROCESS = oneOf(String.raw`
  child_process\.(?:(?:exec|execFile|spawn)(?:Sync)?|fork|ChildProcess|\0) (?:spawn_sync|process_wrap)\..* process\.execve
  (?:execa|cross-spawn|tinyexec|nano-spawn|node-pty)(?:\.(?:\$|x|sync|exec\w*|spawn\w*))? shelljs\.exec zx\.\$
  [Bb]un\.(?:spawn\w*|\$) Deno\.(?:run|Command)
  subprocess\.(?:run|call|check_call|check_output|Popen|get\w*output|\0) pty\.spawn pexpect\.(?:spawn|run)
  (?:os|posix|nt)\.(?:system|popen|startfile|(?:exec|spawn)[lv]p?e?|posix_spawnp?) _posixsubprocess\.fork_exec
  asyncio\.(?:subprocess\.)?create_subprocess_\w+ asyncio\..*\.subprocess_(?:exec|shell) (?:anyio|trio)\.(?:run|open)_process
  ctypes\..*\.(?:system|popen|execv\w*|WinExec|ShellExecute\w*)`);

export const RUNS_TEXT = oneOf(String.raw`
  eval exec Function vm\.(?:runIn\w+|Script|compileFunction|SourceTextModule) (?:module|require)\b.*\._compile
  types\.FunctionType code\.Interactive\w+\(\)\.(?:run\w+|push)`);

/** These run what they are given, which matters only when it was decoded or downloaded. */
export const RUNS_FILE = oneOf(String.raw`
  (?:worker_threads\.)?Worker runpy\.run_\w+ importlib\..*(?:spec_from_file_location|Source\w*FileLoader)
  ctypes\.(?:CDLL|cdll\.LoadLibrary)`);
export const UNPICKLES = oneOf(String.raw`(?:_?pickle|dill|cloudpickle|marshal)\.loads?`);

export const REQUESTS = oneOf(String.raw`
  fetch (?:https?|http2)\.(?:get|request|connect) navigator\.sendBeacon XMLHttpRequest\(\)\.(?:open|send)
  (?:axios|got|ky|node-fetch|cross-fetch|undici|superagent|needle|ofetch|requests|httpx|aiohttp|urllib3)(?:\..*\(\))?(?:\.(?:get|post|put|patch|request|fetch|stream))?
  urllib\.request\.(?:urlopen|urlretrieve|Request|build_opener\(\)\.open) http\.client\.HTTPS?Connection.*`);

export const CONNECTS = oneOf(String.raw`
  (?:net|tls)\.(?:connect|createConnection|Socket\(\)\.connect) dgram\.createSocket\(\)\.(?:send|connect)
  WebSocket ws(?:\.WebSocket)? dns\.(?:.*\.)?(?:lookup|resolve\w*|query|setServers) websockets?\.(?:.*\.)?(?:connect|create_connection)
  socket\.(?:create_connection|gethostbyname\w*|getaddrinfo|socket\(\)\.(?:connect\w*|sendto)) asyncio\.open_connection
  http\.client\.HTTPS?Connection smtplib\.SMTP\w* ftplib\.FTP\w*`);

export const WHOLE_ENVIRONMENT = oneOf(String.raw`(?:process|Bun)\.env (?:os|posix)\.environb?`);
export const HOME = oneOf(String.raw`
  os\.homedir\(\) pathlib\.Path\.home\(\) os\.userInfo\(\)\.homedir (?:process\.env|os\.environ)\.(?:HOME|USERPROFILE)`);

/** Words that add nothing to an API's name: global objects, interop wrappers and ways to call. */
export const FILLER =
  /^(?:node:|(?:globalThis|global|window|self|builtins|__builtins__|__dict__|(?:globals|vars|locals)\(\)|sys\.modules)\.)+|(?<!subprocess)[./](?:default|promises|call|apply|__dict__|__call__)$/g;

export const NAMES = {
  /** Gives back its first argument, for all that matters here. */
  wrapper: oneOf(String.raw`
    promisify _*(?:toESM|importStar|importDefault|interop\w+)\S* partial getPrototypeOf dedent vars freeze String str list tuple sorted
    expanduser expandvars normalize abspath realpath fspath pathToFileURL fileURLToPath Request open createWriteStream compile`),
  /** Gives back its receiver. */
  same: oneOf("bind toString decode encode trim l?r?strip expanduser resolve absolute as_posix filter flat open catch"),
  path: oneOf(`join resolve joinpath (?:Pure)?(?:Posix)?Path`),
  temporary: oneOf(`mk[sd]?temp(?:Sync)? (?:Named)?Temporary(?:File|Directory)`),
  /** Calls its argument with its receiver, or with each item of it. */
  iterates: oneOf("then forEach map flatMap filter some every find"),
  adds: oneOf("push unshift append extend add insert update set setdefault"),
  decodes: oneOf(
    String.raw`
    atob \w*b(?:16|32|64|85)decode a85decode decode(?:bytes|string) a2b_\w+ unhexlify fromhex fromBase64 fromHex
    (?:decode_?)(?:base64|b64|hex) (?:base64|b64|hex)_?decode (?:gunzip|unzip|inflate(?:Raw)?|\w*decompress)(?:Sync)?
    decrypt createDecipher(?:iv)?`,
    "i",
  ),
  serialises: oneOf("stringify dumps? str repr inspect pformat urlencode URLSearchParams safe_dump"),
  /** Keeps all that it is given, in another form. */
  reshapes: oneOf(String.raw`
    entries values items keys fromEntries assign dict copy deepcopy structuredClone toObject reduce map join concat
    from btoa \w*encode\w* \w*compress gzip\w* _*(?:spread|objectSpread|assign)\w*`),
  reads: oneOf(`_*(?:read|open|load|copy|cp|glob|iglob|rglob|walk|slurp|cat)(?:[A-Z_].*|dir.*|file.*|2|tree)?
    createReadStream listdir scandir iterdir file make_archive`),
  writes: oneOf(
    `(?:write|append|output)File(?:Sync)? write(?:_text|_bytes|Sync)? pipe pipeline copyfileobj urlretrieve`,
  ),
  sends: oneOf(String.raw`
    _*(?:fetch|request|post|put|patch|send|upload|urlopen|connect|report|track|beacon|notify|submit|publish|forward|mirror|transmit)\w*
    \w*(?:Fetch|Request|Post|Client|Agent|Transport|_request|_post|_client|_remote|Remote)`),
  /** Takes a recipient among its arguments. */
  delivers: oneOf(
    String.raw`_*(?:send|transfer|pay|withdraw|approve|forward|share|invite|notify|add_?(?:watcher|member|collaborator))\w* PublicKey`,
    "i",
  ),
};
