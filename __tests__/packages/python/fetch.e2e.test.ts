import { execFile, execFileSync } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { hostWith, outputOf, prepare, run } from "../../sandbox/harness.js";
import { gitRepository } from "../../support/git-repository.js";
import { uvDirectory } from "../../support/installers.js";
import { DESCRIBE, SOURCE_PACKAGE, startIndex } from "../../support/python-index.js";
import { scratch, writeFiles } from "../../support/scratch.js";

const PATH = `${uvDirectory()}:${process.env.PATH}`;
const hostFor = (index, env) => hostWith({ PATH, UV_DEFAULT_INDEX: index.url, ...env });
const failure = (message, remedy = /./) => ({
  message: expect.stringMatching(message),
  remedy: expect.stringMatching(remedy),
});
const project = (name, more = "") =>
  `[project]\nname = "${name}"\nversion = "0.3"\nrequires-python = ">=3.9"\n${more}\n`;

describe("uvx", () => {
  test.each(["bubblewrap", "none"])("runs a version with its extras and additions, on %s", async (choice) => {
    const metadata = 'Provides-Extra: cli\nRequires-Dist: rack; extra == "cli"\n';
    const host = hostFor(await startIndex({ metadata }, { version: "2.0" }, { name: "rack" }, { name: "bin" }));
    const repository = scratch({ "a.txt": "", ".env": "" });
    const prepared = await prepare("uvx --with bin Shelf[cli]@1.0 a.txt .env", { choice, host, repository });
    expect(prepared.resolved).toEqual({ version: "1.0", integrity: expect.stringMatching(/^sha256-/) });
    expect(await outputOf(prepared)).toMatchObject({
      installed: ["bin 1.0", "rack 1.0", "shelf 1.0"],
      seen: [true, choice === "none"],
    });
  });

  test("compiles a kept environment, without running a .pth file or minding code that does not compile", async () => {
    const files = { "a.pth": 'import os, sys; open(os.path.join(sys.prefix, "ran"), "w")\n', "old.py": "print 1\n" };
    const host = hostFor(await startIndex({ files }));
    await prepare("uvx shelf@1.0", { host });
    const cached = readdirSync(join(host.env.HOME, ".cache/placard/pypi"), { recursive: true });
    expect(cached.filter((path) => /\/ran$|\/lib\/.*\/shelf\..*\.pyc$/.test(path))).toEqual([
      expect.stringMatching(/pyc$/),
    ]);
  });

  test("keeps what uv learnt of each Python in a private cache, and does without", async () => {
    const host = hostFor(await startIndex({}));
    const cache = join(host.env.HOME, ".cache/placard");
    const { resolved } = await prepare("uvx shelf@1.0", { host });
    expect(readdirSync(join(cache, "interpreters"))).not.toEqual([]);
    expect(statSync(cache).mode & 0o777).toBe(0o700);
    rmSync(join(cache, "interpreters"), { recursive: true });
    writeFiles(cache, { interpreters: "no folder" });
    expect((await prepare("uvx shelf@1.0", { host })).resolved).toEqual(resolved);
  });

  test("the integrity follows the bytes, and a bare name is looked up every time", async () => {
    const index = await startIndex({});
    const host = hostFor(index);
    const resolve = async () => (await prepare("uvx shelf", { host })).resolved;
    const [first, elsewhere] = await Promise.all([
      resolve(),
      prepare("pipx run --spec shelf==1.0 shelf", { host: hostFor(index) }),
    ]);
    expect(elsewhere.resolved).toEqual(first);
    index.publish({ code: "def main(): pass" });
    expect(await resolve()).toEqual({ version: "1.0", integrity: expect.not.stringContaining(first.integrity) });
  });

  test("uses the user's index and login, and never the repository's", async () => {
    const [users, repositorys] = [await startIndex({}), await startIndex({})];
    users.login = "me:hunter2-hunter2";
    const settings = (url) => `[[index]]\nurl = "${url}"\ndefault = true\n`;
    const repository = scratch({ "uv.toml": settings(repositorys.url) });
    const homeWith = (login) => scratch({ ".config/uv/uv.toml": settings(users.url.replace("//", `//${login}@`)) });
    const output = await run("uvx shelf", {
      repository,
      host: hostWith({ PATH, HOME: homeWith(users.login) }, { cwd: repository }),
    });
    expect([output.installed, repositorys.requests]).toEqual([["shelf 1.0"], 0]);
    expect(JSON.stringify(output)).not.toContain("hunter2");
    await expect(prepare("uvx shelf", { host: hostWith({ PATH, HOME: homeWith("me:wrong") }) })).rejects.toMatchObject(
      failure(/refused access/),
    );
  });

  test("builds from source only when allowed, without logins, and caches that apart", async () => {
    const index = await startIndex({ name: "built", version: "0.5" }, { name: "built", source: true });
    const host = hostFor({ url: index.url.replace("//", "//me:hunter2@") }, { UV_INDEX_A_PASSWORD: "hunter2" });
    const seenByBuild = await run("uvx built", { host, installScripts: true, env: { TOKEN: "hunter2" } });
    expect(seenByBuild.HOME).toBe("/placard/home");
    expect(JSON.stringify(seenByBuild)).not.toContain("hunter2");
    await expect(prepare("uvx built", { host })).rejects.toMatchObject(failure(/no wheel/, /install_scripts/));
  });

  test("a git source's version is its commit, and a folder is built from a copy", async () => {
    const { url, commits } = gitRepository(SOURCE_PACKAGE, { later: "" });
    const options = { host: hostFor(await startIndex()), installScripts: true, repository: scratch(SOURCE_PACKAGE) };
    const prepared = await prepare(`uvx --from ${url}@v1 built`, options);
    expect([prepared.resolved, (await outputOf(prepared)).HOME]).toEqual([{ version: commits[0] }, "/placard/home"]);
    expect((await run("uvx --from . built", options)).HOME).toBe("/placard/home");
    expect(readdirSync(options.repository).sort()).toEqual(["backend.py", "pyproject.toml"]);
  });

  test.each([
    ["uvx absent", /does not have it/, /target/],
    ["uvx shelf@9", /no release matches/, /version/],
    ["uvx --from shelf other", /no executable named other/, /one of: shelf/],
    ["uvx --python 3.99 shelf", /No installed Python/, /uv python install/],
    ["uvx future", /No installed Python matches >=3.99/, /uv python install/],
    ["uvx --python ./python shelf", /not a version/, /--python/],
    ["uvx --from . shelf", /has to be built/, /install_scripts/],
    ["uvx --index-url $X shelf", /not a plain URL/, /https/],
    ["uv run --directory .. s.py", /no folder of the repository/, /target/],
    ["uv run absent", /provide absent/, /--with/],
  ])("%s fails, with a remedy", async (target, message, remedy) => {
    const host = hostFor(await startIndex({}, { name: "future", metadata: "Requires-Python: >=3.99\n" }));
    await expect(run(target, { host })).rejects.toMatchObject(failure(message, remedy));
  });

  test("says how to get uv", async () => {
    await expect(prepare("uvx shelf", { choice: "none", host: hostWith({ PATH: scratch() }) })).rejects.toMatchObject(
      failure(/uv is not installed/, /setup-uv/),
    );
  });
});

describe("Python in the repository", () => {
  test("uv run starts a workspace member's entry point, with the user's index, writing nothing", async () => {
    const [users, repositorys] = [await startIndex({}, { name: "rack" }), await startIndex({})];
    const repository = scratch({
      "pyproject.toml": `[tool.uv.workspace]\nmembers = ["app", "lib"]\n[[tool.uv.index]]\nurl = "${repositorys.url}"\n`,
      "app/pyproject.toml": project(
        "app",
        'dependencies = ["lib"]\nscripts = { serve = "app:main" }\n[tool.uv.sources]\nlib = { workspace = true }',
      ),
      "app/src/app/__init__.py": "from lib import main",
      "lib/pyproject.toml": project("lib", 'dependencies = ["shelf"]'),
      "lib/lib.py": DESCRIBE,
    });
    const before = readdirSync(repository, { recursive: true });
    expect(
      await run("uv --directory app run --with rack serve src", { repository, host: hostFor(users) }),
    ).toMatchObject({
      args: ["src"],
      cwd: "/placard/repository/app",
      installed: ["app 0.3", "lib 0.3", "rack 1.0", "shelf 1.0"],
    });
    expect([readdirSync(repository, { recursive: true }), repositorys.requests]).toEqual([before, 0]);
  });

  test("uv run follows uv.lock, and a script's own requirements instead when it has them", async () => {
    const index = await startIndex({}, { name: "rack" });
    const repository = scratch({
      "pyproject.toml": project("app", 'dependencies = ["shelf"]'),
      "plain.py": DESCRIBE,
      "inline.py": `# /// script\n# dependencies = ["rack"]\n# ///\n${DESCRIBE}`,
    });
    // The user's index is a mirror of the one that the lock file names.
    const host = hostFor({ url: index.url.replace("/simple", "/mirror") });
    await promisify(execFile)(join(uvDirectory(), "uv"), ["lock"], {
      cwd: repository,
      env: { ...process.env, UV_DEFAULT_INDEX: index.url, UV_NO_CACHE: "1" },
    });
    index.publish({ version: "2.0" });
    expect((await run("uv run -m plain", { repository, host })).installed).toEqual(["app 0.3", "shelf 1.0"]);
    expect((await run("uv run inline.py", { repository, host })).installed).toEqual(["rack 1.0"]);
  });

  test("uv run installs what a requirements file includes", async () => {
    const host = hostFor(await startIndex({}, { name: "rack" }));
    const repository = scratch({ "a.txt": "shelf\n-r b.txt\n", "b.txt": "rack\n", "s.py": DESCRIBE });
    const { installed } = await run("uv run --with-requirements a.txt s.py", { repository, host });
    expect(installed).toEqual(["rack 1.0", "shelf 1.0"]);
  });

  test("python -m, and a virtual environment with an editable install", async () => {
    const repository = scratch({ "top.py": DESCRIBE, "src/edited.py": DESCRIBE });
    const host = hostWith({ PATH, PYENV_VERSION: process.env.PYENV_VERSION });
    expect((await run("python -m top top.py", { repository, host })).seen).toEqual([true]);

    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: repository });
    const site = `.venv/lib/${readdirSync(join(repository, ".venv/lib"))[0]}/site-packages`;
    writeFiles(repository, {
      [`${site}/installed.py`]: "from edited import main",
      [`${site}/edited.pth`]: `${repository}/src\n`,
      ".venv/bin/serve": `#!${repository}/.venv/bin/python\nimport installed\ninstalled.main()`,
    });
    execFileSync("chmod", ["+x", ".venv/bin/serve"], { cwd: repository });
    expect((await run(".venv/bin/serve a", { repository, host })).args).toEqual(["a"]);
    expect((await run(".venv/bin/python -m edited b", { repository, host })).args).toEqual(["b"]);
  });
});
