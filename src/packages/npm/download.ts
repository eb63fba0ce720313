import { createHash } from "node:crypto";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import maxSatisfying from "semver/ranges/max-satisfying.js";
import { orUndefined, ScanFailure } from "../../lib/errors.js";
import { groupBy } from "../../lib/group.js";
import { asString, type Json, own } from "../../lib/json/value.js";
import { type Download, labelOf, type Release } from "../../model/packages.js";
import type { Registry } from "../download.js";
import { DOWNLOADS, type Fetcher } from "../fetcher.js";
import { type Npm, runNpm } from "./install.js";
import { withoutCutoff } from "./settings.js";

const MAX_UNPACKED_MB = 2048;
const ARCHIVES = "archives";

export function npmRegistry(given: Npm): Registry {
  // A cut-off chooses among releases, and these are chosen already.
  const npm = { ...given, settings: withoutCutoff(given.settings) };
  return {
    download: (releases, fetcher) => downloadTarballs(releases, npm, fetcher),
    async releaseBefore({ name, version }, time, fetcher) {
      await runNpm(["view", "--", `${name}@${version}`, "time"], npm, fetcher);
      const times = Object.entries((await releaseTimes(join(fetcher.directory, DOWNLOADS))).get(name) ?? {});
      const published = times.filter(([, at]) => Date.parse(at) <= Date.parse(time)).map(([each]) => each);
      const earlier = maxSatisfying(published, `<${version}`);
      return earlier ? { name, version: earlier } : undefined;
    },
  };
}

/** Downloads each release's tarball with npm, and unpacks it as npm would. */
async function downloadTarballs(releases: readonly Release[], npm: Npm, fetcher: Fetcher) {
  // npm gives `@a/b` and `a-b` one file name, so such namesakes go to different folders.
  const labels = [...new Set(releases.map(labelOf))];
  const namesakes = groupBy(labels, fileOf);
  const folderOf = (label: string) => join(ARCHIVES, String(namesakes.get(fileOf(label))?.indexOf(label)));

  async function pack(folder: string, labels: string[]): Promise<void> {
    await mkdir(join(fetcher.directory, folder), { recursive: true });
    try {
      await runNpm(["pack", `--pack-destination=${join(fetcher.root, folder)}`, "--", ...labels], npm, fetcher);
    } catch (error) {
      if (!(error instanceof ScanFailure && /code (?:E404|ETARGET|ENOVERSIONS)\b/.test(error.stderr ?? "")))
        throw error;
      // One release that is gone fails them all.
      const half = labels.length >> 1;
      for (const part of half > 0 ? [labels.slice(0, half), labels.slice(half)] : []) await pack(folder, part);
    }
  }
  for (const [folder, group] of groupBy(labels, folderOf)) await pack(folder, group);

  const times = await releaseTimes(join(fetcher.directory, DOWNLOADS));
  const downloads: Download[] = [];
  for (const [at, release] of releases.entries()) {
    const file = join(fetcher.directory, folderOf(labelOf(release)), fileOf(labelOf(release)));
    const bytes = await readFile(file).catch(() => undefined);
    const missing = !bytes
      ? "the registry no longer has it"
      : !matches(bytes, release.integrity)
        ? "the registry has other bytes under that version"
        : await unpack(file, join(fetcher.directory, String(at))).catch(() => "it cannot be unpacked");
    const published = asString(own(times.get(release.name), release.version));
    downloads.push(missing ? { missing } : { folders: { any: String(at) }, published });
  }
  await fetcher.remove(ARCHIVES, DOWNLOADS);
  return downloads;
}

function fileOf(label: string): string {
  return `${label.replace(/^@/, "").replace(/[/@]/g, "-")}.tgz`;
}

/** Yarn's lock file has no hash that a tarball can be checked against. */
function matches(bytes: Buffer, integrity: string | undefined): boolean {
  const hashes = ["sha512", "sha384", "sha256", "sha1"].filter((name) => integrity?.startsWith(name));
  return (
    !integrity || hashes.some((name) => integrity === `${name}-${createHash(name).update(bytes).digest("base64")}`)
  );
}

/** Gives the reason when it could not be unpacked whole. */
export async function unpack(file: string, cwd: string): Promise<string | undefined> {
  await mkdir(cwd);
  let room = MAX_UNPACKED_MB * 2 ** 20;
  let isWhole = true;
  const { extract } = await import("tar/extract");
  await extract({
    file,
    cwd,
    strip: 1,
    preserveOwner: false,
    // A file that this machine cannot write, as for the length of its path, may well be written on another.
    onwarn(_, __, { syscall }: { code?: string; syscall?: string }) {
      isWhole &&= !syscall;
    },
    filter(_, entry) {
      room -= entry.size;
      entry.mode = 0o644;
      return room > 0 && "type" in entry && entry.type.endsWith("File");
    },
  });
  if (!isWhole) return "not all of its files can be unpacked";
  return room > 0 ? undefined : `it unpacks to more than ${MAX_UNPACKED_MB} MB`;
}

/** `npm view` takes a process for each package, and the metadata that it would print is in npm's cache by now. */
async function releaseTimes(cache: string): Promise<Map<Json | undefined, Json | undefined>> {
  const times = new Map<Json | undefined, Json | undefined>();
  for (const entry of await readdir(cache, { recursive: true, withFileTypes: true })) {
    const bytes = entry.isFile() ? await readFile(join(entry.parentPath, entry.name)) : undefined;
    const metadata = bytes?.toString("latin1", 0, 1) === "{" && orUndefined(() => JSON.parse(bytes.toString()));
    if (own(metadata, "time")) times.set(own(metadata, "name"), own(metadata, "time"));
  }
  return times;
}
