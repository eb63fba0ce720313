import { expect, test } from "vitest";
import { identityOf } from "../../src/baseline/launch-identity.js";
import { launchRecordOf } from "../../src/baseline/launch-record.js";
import { literalSecretsOf } from "../../src/baseline/launch-secrets.js";
import { parseLaunch } from "../../src/launch/parse.js";

const url = "https://mcp.example.com/mcp";

test.each([
  ["pnpm --package=a dlx b x", { runner: "pnpm dlx", name: "a", bin: "b", args: ["x"] }],
  ["pnpx a", { runner: "pnpm dlx" }],
  ["bun x --bun a@1.0.0", { runner: "bunx", pinned: true }],
  ["yarn dlx -q a", { runner: "yarn dlx", name: "a" }],
  ["npm exec a --yes x -- --port 1", { runner: "npm exec", name: "a", args: ["x", "--port", "1"] }],
  ["npm start", { kind: "program" }],
  ["uvx My_Pkg@1.2 -v", { ecosystem: "pypi", name: "my-pkg", spec: "1.2", pinned: true, args: ["-v"] }],
  ["uv -q tool run a[x,y]==1.2", { runner: "uvx", spec: "1.2", pinned: true, extras: ["x", "y"] }],
  ["uvx a==1.*", { pinned: false }],
  [
    "uvx -p 3.12 --with 'b>1,<3,c[x,y]' --from a d",
    { python: "3.12", bin: "d", extraPackages: [{ spec: ">1,<3" }, { name: "c" }] },
  ],
  ["pipx run --spec git+https://example.com/a@v1 b", { runner: "pipx run", source: "git", bin: "b" }],
  [
    "uv --directory run run --extra x s.py -v",
    { kind: "project", directory: "run", selection: ["--extra=x"], entry: "script", args: ["-v"] },
  ],
  ["uv run -m a.b", { entry: "module", program: "a.b" }],
  ["cmd /d /c npx.cmd -y a", { name: "a", words: ["npx.cmd", "-y", "a"] }],
  ["env -i A=1 bash -lc 'B=2 exec uvx a \"b c\"'", { args: ["b c"], env: { A: "1", B: "2" } }],
  ["sh -c 'docker run -i a:1'", { kind: "image", image: "a:1" }],
  [
    `npx mcp-remote@0.1.0 ${url} --header 'A: $B' --transport sse-only`,
    { url, bridge: "mcp-remote", bridgePackage: { pinned: true }, headers: { A: "$B" }, transport: "sse" },
  ],
  [`uvx mcp-proxy -H A b --transport=streamablehttp ${url}`, { url, headers: { A: "b" }, transport: "http" }],
  [`npx supergateway --sse ${url} --oauth2Bearer t`, { url, headers: { Authorization: "Bearer t" } }],
  [`npx mcp-remote@npm:other ${url}`, { kind: "package" }],
  [`mcp-proxy node s.js ${url}`, { kind: "program" }],
])("%s", (line, expected) => expect(parseLaunch(line)).toMatchObject(expected));

test.each(["cd a && npx b", "npx a $B", "npx a ~/b", "npx a\nnpx b", "npx a # b", "source a", "npx a > b"])(
  "a shell keeps %j",
  (line) => expect(parseLaunch(["bash", "-lc", line])).toMatchObject({ kind: "program", program: "bash" }),
);

test.each([
  ["uvx", /nothing to run/],
  ["uvx --find-links a b", /--find-links is not supported/],
  ["uvx a@next", /not a version/],
  ["uvx --from=-e b", /package name/],
])("refuses %s", (line, message) => expect(() => parseLaunch(line)).toThrow(message));

test.each([
  ["uvx a@1", "pipx run a==2", "uvx --with b a"],
  ["npx a@1.0.0", "cmd /c bunx a", "uvx a"],
  ["npx o/a#v1", "npx o/a#v2", "npx p/a#v1"],
  [
    "uvx --from git+https://example.com/a@v1 a",
    "uvx --from git+https://example.com/a a",
    "uvx --from git+https://example.com/b a",
  ],
  ["docker run -v /a:/a b:1", "docker run --rm -i -v /a:/a b:2", "docker run -v /:/a b:1"],
  ["uv run --with a==1 a", "uv run --with a a", "uv run --with b a"],
  ["uv run -w b==1,a==1 python -m a", "uv run -w b==1,a==2 python -m a", "uv run -w b==2,a==1 python -m a"],
  ["uv run --with a==1 s.py", "uv run -w a==1 s.py", "uv run --with a==2 s.py"],
  ["uv run s.py", "uv run -q s.py", "uv run --directory a s.py"],
])("%s is the launch %s, and not %s", (...lines) => {
  const [one, same, other] = lines.map((line) => identityOf(parseLaunch(line)));
  expect(same).toEqual(one);
  expect(other).not.toEqual(one);
});

test("a bridge's credential is a secret, and is not recorded", () => {
  const launch = parseLaunch(`npx mcp-remote ${url} --header 'Authorization: Bearer hunter2hunter2'`);
  const server = {
    source: { launch },
    network: [],
    declarations: [],
    setEnv: {},
    env: [],
    placeholderEnv: [],
    headerEnv: [],
    liveNumbers: [],
  };
  expect(literalSecretsOf(server).map(({ value }) => value)).toContain("hunter2hunter2");
  expect(JSON.stringify(launchRecordOf(server, "/"))).not.toContain("hunter2");
});
