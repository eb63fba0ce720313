import { describePackage } from "../../launch/describe.js";
import type { PackageUse } from "../../launch/inspection.js";
import { quoted } from "../../lib/text/wording.js";
import type { LaunchRule } from "./facts.js";

/** Given a bare name, these runners prefer the project's own copy. */
function usesProjectCopy({ ecosystem, spec, runner }: PackageUse): boolean {
  return ecosystem === "npm" && spec === "" && !runner.endsWith("dlx");
}

export const floatingVersion: LaunchRule = {
  id: "floating-version",
  category: "supply-chain",
  severity: "medium",
  title: "The package or image is not pinned",
  description:
    "With no version, a tag or a range, each launch can run a release that nobody has reviewed. An image floats when it has neither a digest nor a tag that names a release.",
  remedy: "Name an exact version, or an image's digest. `placard audit --fix` pins packages.",
  check({ inspection, lockedPackages }) {
    const packages = inspection.packages
      .filter(({ source, pinned, fetched }) => source === "registry" && fetched && !pinned)
      .filter((use) => !(usesProjectCopy(use) && lockedPackages?.has(use.name)))
      .map((use) => {
        const name = describePackage(use);
        const subject = name ? quoted(name) : `what ${use.runner} runs (package not shown)`;
        return { path: use.path, message: `${subject} is not pinned to one version` };
      });
    const images = inspection.containers
      .filter(({ floating }) => floating)
      .map(({ image, path }) => ({
        path,
        message: `the image ${image ? quoted(image) : "(not shown)"} is not pinned to a release or a digest`,
        remedy: "Name a release's tag or, better, its digest: `name@sha256:…`.",
      }));
    return [...packages, ...images];
  },
};
