import { randomUUID } from "node:crypto";
import {
  accessSync,
  appendFileSync,
  chmodSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, messageOf, UsageError } from "../errors.js";

/** Leaves the old file or the new one, whole, whenever it is stopped. Keeps the file's mode and any link to it. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  explained(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    const existing = statSync(file, { throwIfNoEntry: false });
    // A pipe or a device such as /dev/stdout cannot be replaced.
    if (existing && !existing.isFile()) return writeFileSync(file, content);
    const target = existing ? realpathSync(file) : file;
    const temporary = join(dirname(target), `.placard-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, content, { flag: "wx", flush: true, mode: existing?.mode });
      if (existing) chmodSync(temporary, existing.mode);
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Fails now, before any work is done or any other file written, if `file` plainly cannot be written later. */
export function requireWritable(file: string): void {
  explained(file, () => {
    let existing = file;
    while (!statSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
    if (statSync(existing).isDirectory() === (existing === file))
      throw new Error(existing === file ? "EISDIR" : "ENOTDIR");
    accessSync(existing, constants.W_OK);
  });
}

export function append(file: string, text: string): void {
  explained(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, text);
  });
}

function explained(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const remedy = "Check that the path names a file in a writable directory, and that the disk has room.";
    throw new UsageError(`cannot write the file (${codeOf(error) ?? messageOf(error)})`, remedy, { file });
  }
}
