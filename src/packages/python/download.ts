import { join } from "node:path";
import pLimit from "p-limit";
import * as z from "zod";
import { ScanFailure } from "../../lib/errors.js";
import { tomlData } from "../../lib/syntax/toml.js";
import type { Download, Release } from "../../model/packages.js";
import type { Registry } from "../download.js";
import { DOWNLOADS, type Fetcher } from "../fetcher.js";
import { BUILD_REMEDY } from "./failure.js";
import { compileForAll, entriesIn, integrityOf } from "./lock.js";
import { openUv, type Toolchain, type Uv } from "./uv.js";

/** What agents run on: uv's name for each platform, and the end of its wheels' names. */
const PLATFORMS = {
  any: ["linux", /-any\.whl$/],
  linux: ["x86_64-manylinux_2_40", /[-.](?:many)?linux\w*_x86_64\.whl$/],
  macos: ["aarch64-apple-darwin", /macosx\w+_(?:arm64|universal2)\.whl$/],
  windows: ["windows", /win_amd64\.whl$/],
} as const;
/** CPython's usual builds. The group is the minor version, for a wheel that fits only one. */
const CPYTHON = /-(?:cp3(\d+)-(?:cp3\1|none)|[\w.]*(?:py|cp)3\d*-(?:none|abi3))-[^-]+$/;

const wheel = z.object({
  name: z.string().optional(),
  url: z.string().default(""),
  "upload-time": z.coerce.date().optional(),
  hashes: z.object({ sha256: z.string().optional() }).default({}),
});
const pylock = z.object({ packages: z.array(z.object({ wheels: z.array(wheel).default([]) })) });

export function pythonIndex(given: Toolchain): Registry {
  // A cut-off chooses among releases, and these are chosen already.
  const { UV_EXCLUDE_NEWER: _, ...settings } = given.settings;
  const toolchain = {
    ...given,
    settings: { ...settings, MACOSX_DEPLOYMENT_TARGET: "26.0" },
    resolverOptions: given.resolverOptions.filter((option) => !option.startsWith("--exclude-newer")),
  };
  const uvIn = (fetcher: Fetcher) => openUv(toolchain, fetcher, toolchain.python, false);
  return {
    download: (releases, fetcher) => downloadWheels(releases, uvIn(fetcher)),
    // A wheel can be added to an old version. The integrity leaves out those that came after the cut-off.
    releaseBefore: ({ name, version }, time, fetcher) =>
      compileForAll(uvIn(fetcher), [`${name}<${version}`], "--no-deps", `--exclude-newer=${time}`).then(
        ({ lock }) => entriesIn(lock)[0]?.release,
        (error: unknown) => void unavailable(error),
      ),
  };
}

/** Unpacks each release's newest wheel for each platform. Nothing is built, and no Python imports from there. */
async function downloadWheels(releases: readonly Release[], uv: Uv) {
  const limit = pLimit(6);
  const pending = releases.map((release, at) => limit(() => download(release, String(at), uv).catch(unavailable)));
  await Promise.allSettled(pending);
  await uv.fetcher.remove(DOWNLOADS);
  return Promise.all(pending);
}

function unavailable(error: unknown): Download {
  if (!(error instanceof ScanFailure && error.stderr?.includes("No solution found"))) throw error;
  return { missing: error.remedy === BUILD_REMEDY ? "it has no wheel" : "the index no longer has it" };
}

async function download({ name, version, integrity }: Release, folder: string, uv: Uv): Promise<Download> {
  const pin = `${name}==${version}`;
  const { lock, oldest } = await compileForAll(uv, [pin], "--no-deps");
  const format = ["--no-deps", "--universal", `--python-version=${oldest}`, "--format=pylock.toml"];
  const wheels = pylock
    .parse(tomlData(await uv.run(["pip", "compile", "-", ...format], `${pin}\n`)))
    .packages.flatMap((each) => each.wheels)
    .map(({ name, url, hashes, "upload-time": time }) => ({ file: name ?? url, hash: `sha256:${hashes.sha256}`, time }))
    .sort((a, b) => Number(a.time ?? 0) - Number(b.time ?? 0));

  const listed = entriesIn(lock)[0]?.hashes ?? [];
  const hashes = integrity
    ? earlierLists(listed, wheels).find((each) => integrityOf(each) === integrity)
    : wheels.map(({ hash }) => hash);
  if (!hashes) return { missing: "the index has other bytes under that version" };

  const usable = wheels.filter(({ file, hash }) => hashes.includes(hash) && CPYTHON.test(file));
  const folders: Record<string, string> = {};
  for (const [platform, [triple, ending]] of Object.entries(PLATFORMS)) {
    const chosen = usable.findLast(({ file }) => ending.test(file));
    if (!chosen) continue;
    const minor = CPYTHON.exec(chosen.file)?.[1];
    folders[platform] = `${folder}-${platform}`;
    const target = [`--python-platform=${triple}`, `--python-version=3.${minor ?? 99}`];
    const place = `--target=${join(uv.fetcher.root, `${folder}-${platform}`)}`;
    const line = integrity ? `${pin} --hash=${chosen.hash}` : pin;
    await uv.run(["pip", "install", "--no-deps", "--requirement=-", place, ...target], `${line}\n`);
  }
  if (Object.keys(folders).length === 0) return { missing: "it has no wheel for Linux, macOS or Windows" };
  return { folders, published: usable[0]?.time?.toISOString() };
}

/** A release can gain wheels after it was approved. These are the lists of files that it may have had. */
function earlierLists(hashes: string[], wheels: { hash: string }[]): string[][] {
  const without = (later: { hash: string }[]) => hashes.filter((hash) => !later.some((each) => each.hash === hash));
  // An index that gives no upload times leaves the order unknown, so each single wheel is tried too.
  return [hashes, ...wheels.flatMap((each, at) => [without(wheels.slice(at)), without([each])])];
}
