import { chmodSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { codeOf, messageOf, UsageError } from "../errors.js";

/** Writes `bytes` under a name that is free. Beside the real file and with its mode, since it holds the same secrets. */
export function backUp(file: string, bytes: Buffer): string {
  const real = realpathSync(file);
  const mode = statSync(real).mode & 0o777;
  for (let count = 1; ; count++) {
    const backup = `${real}.placard${count === 1 ? "" : `-${count}`}.bak`;
    try {
      writeFileSync(backup, bytes, { flag: "wx", mode, flush: true });
      chmodSync(backup, mode);
      return backup;
    } catch (error) {
      if (codeOf(error) === "EEXIST") continue;
      if (codeOf(error) === "ENOSPC") rmSync(backup, { force: true });
      throw new UsageError(
        `cannot write a backup (${codeOf(error) ?? messageOf(error)}), so the file was left as it is`,
        "Check that its directory is writable, and that the disk has room.",
        { file },
      );
    }
  }
}
