import { posix } from "node:path";
import type { Container } from "../../launch/inspection.js";
import { optionValues } from "../../launch/runners.js";
import type { LaunchRule } from "./facts.js";

const CAPABILITIES = /^(?:ALL|SYS_ADMIN|SYS_MODULE|SYS_PTRACE|SYS_RAWIO|DAC_READ_SEARCH)$/;
const SOCKET =
  /(?:^|\/)(?:(?:docker|podman|containerd|crio)(?:\.raw)?\.sock|pipe\/docker_engine)$|^(?:\/var)?\/run(?:\/(?:docker|podman|containerd))?$/;
const PROCESS_ROOT = /^\/+proc\/+\w+\/+root\b/;
/** A relative path is taken from the client's directory, which is seldom more than three deep. */
const ROOT = /^(?:\/|[A-Za-z]:|\.\.(?:\/\.\.){3,})$/;

function escapesOf({ options, mounts }: Container): string[] {
  const isOn = (wanted: string) =>
    !/^(?:false|f|0)$/i.test((options.findLast(({ name }) => name === wanted) ?? { value: "false" }).value ?? "");
  const capabilities = optionValues(options, "--cap-add")
    .flatMap((list) => list.toUpperCase().split(","))
    .map((name) => name.trim().replace(/^CAP_/, ""));
  const sources = mounts.flatMap(({ source }) =>
    source ? posix.normalize(source.replaceAll("\\", "/").replace(PROCESS_ROOT, "/")).replace(/(?<=.)\/$/, "") : [],
  );
  const hasSocket = isOn("--use-api-socket") || sources.some((source) => SOCKET.test(source));
  return [
    ...(isOn("--privileged") ? ["is privileged"] : []),
    ...capabilities.filter((name) => CAPABILITIES.test(name)).map((name) => `is given the capability ${name}`),
    ...(sources.some((source) => ROOT.test(source)) ? ["mounts the host's whole file system"] : []),
    ...(hasSocket ? ["mounts the engine's socket"] : []),
  ];
}

export const containerEscape: LaunchRule = {
  id: "container-escape",
  category: "supply-chain",
  severity: "high",
  title: "The container can take over its host",
  description:
    "The container is privileged, has a capability that defeats isolation, or mounts the host's whole file system or the engine's socket.",
  remedy: "Remove the option, and mount only the folders that the server needs.",
  check: ({ inspection }) =>
    inspection.containers.flatMap((container) =>
      escapesOf(container).map((says) => ({ path: container.path, message: `the container ${says}` })),
    ),
};
