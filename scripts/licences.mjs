// The notices of the libraries in a bundle. ncc's own list leaves out those that webpack merges into an entry.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
/** Carried inside pdfmake, which does not name it. */
const FONT =
  "Roboto\nOFL-1.1\nCopyright 2011 The Roboto Project Authors. The licence is at https://openfontlicense.org";

/** The directories of the packages that webpack read. */
export function packagesIn({ compilation }) {
  const modules = [...compilation.modules].flatMap((module) => module.modules ?? [module]);
  return modules.flatMap(({ resource }) => PACKAGE.exec(resource ?? "")?.[0] ?? []);
}

export function licencesOf(directories) {
  const notices = [...new Set(directories)].flatMap((directory) => {
    const { name, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
    if (name === "@vercel/ncc") return [];
    const files = readdirSync(directory).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
    if (!license && files.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
    const texts = files
      .sort()
      .map((file) => readFileSync(join(directory, file), "utf8").replaceAll("\r\n", "\n").trim());
    return [[name, license, ...texts].filter(Boolean).join("\n")];
  });
  return `${[...new Set([...notices, FONT])].sort().join("\n\n\n")}\n`;
}
