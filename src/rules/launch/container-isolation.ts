import { fieldsOf } from "../../launch/docker.js";
import type { LaunchRule } from "./facts.js";

const NAMESPACE = /^--(network|pid|ipc|userns|uts|cgroupns)$/;
const UNCONFINED = /[=:]unconfined$|^(?:label[=:])?disable$|^label[=:]type:spc_t$/i;

export const containerIsolation: LaunchRule = {
  id: "container-isolation",
  category: "supply-chain",
  severity: "medium",
  title: "The container shares part of its host",
  description: "The container uses one of the host's namespaces, or runs without a security profile.",
  remedy: "Remove the option. Publish the ports that the server needs in place of sharing the network.",
  check: ({ inspection }) =>
    inspection.containers.flatMap(({ options, path }) =>
      options.flatMap(({ name, value = "" }) => {
        const target = fieldsOf(value).findLast(([key]) => key === "name")?.[1] ?? value;
        const namespace = /^host$/i.test(target) && NAMESPACE.exec(name)?.[1];
        if (namespace) return [{ path, message: `the container shares the host's ${namespace} namespace` }];
        return name === "--security-opt" && UNCONFINED.test(value)
          ? [{ path, message: "the container runs without a security profile" }]
          : [];
      }),
    ),
};
