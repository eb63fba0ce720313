import { limitsOf } from "../limits.js";
import { type Backend, environmentOf, type Plan, proxiedHosts } from "../plan.js";
import { PROXY_ENV } from "../proxy/relay.js";
import { insidePath } from "./mounts.js";
import type { Runner } from "./runner.js";
import { LOADER, loaderLine } from "./variables.js";

const imageFor = ({ runtime }: Pick<Plan, "runtime">) => (runtime === "python" ? "uv" : "node");

/** Carries out a plan in a runtime image. The plan's tools are the image's own, found on PATH. */
export function containerBackend(runner: Runner): Backend {
  return {
    name: "container",
    confines: true,
    async provide(plan, request) {
      const context = { ...request, signal: request.host.signal };
      await runner.provideRelay(plan.network, context);
      return (await runner.runtimeImage(imageFor(plan), context)).pinned;
    },
    async spawn(plan, signal) {
      const env = environmentOf({ ...plan, path: plan.path.map(insidePath) });
      const variables = Object.entries({ ...env, ...(proxiedHosts(plan).length > 0 && PROXY_ENV) });
      const container = {
        image: await runner.runtimeImage(imageFor(plan), { signal, progress() {} }),
        entrypoint: LOADER.entrypoint,
        args: [...LOADER.args, ...plan.argv.map(insidePath)],
        firstInput: loaderLine(Object.fromEntries(variables.map(([name, value]) => [name, insidePath(value)]))),
        cwd: insidePath(plan.cwd),
        mounts: plan.mounts,
        limits: limitsOf(plan),
      };
      return runner.run(container, plan.network, signal);
    },
  };
}
