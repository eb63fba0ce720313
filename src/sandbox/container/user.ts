import { NOBODY } from "../plan.js";
import type { Engine } from "./engine.js";

export interface ContainerUser {
  uid: number;
  gid: number;
  /** Whether our files are not its own, so that they have to be lent to it. */
  isStranger: boolean;
  options: string[];
}

/** Never the machine's root. Otherwise whoever runs Placard, so that mounted files can be read and fetched ones deleted. */
export function containerUser({ name, rootless }: Engine): ContainerUser {
  const as = (uid: number, gid: number, isStranger: boolean, ...more: string[]) => ({
    uid,
    gid,
    isStranger,
    options: [`--user=${uid}:${gid}`, ...more],
  });
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  if (!uid || gid === undefined) return as(NOBODY, NOBODY, uid === 0);
  if (!rootless) return as(uid, gid, false);
  // Rootless Docker shows the ordinary user as 0, and has no option to show it as anything else.
  return name === "podman" ? as(uid, gid, false, "--userns=keep-id") : as(0, 0, false);
}
