import { compareCode } from "../../../src/analysis/code/compare.js";

export function release(files) {
  return new Map(
    Object.entries(files).map(([path, content]) => {
      const bytes = Buffer.from(content);
      return [path, { size: bytes.length, read: () => bytes }];
    }),
  );
}

/** Compares `before` with itself plus `edits`. A file set to undefined is removed. */
export function upgrade(ecosystem, before, edits) {
  const after = Object.entries({ ...before, ...edits }).filter(([, content]) => content !== undefined);
  return compareCode(ecosystem, [{ old: release(before ?? {}), after: release(Object.fromEntries(after)) }], !before);
}

export const abilitiesOf = ({ gains }) => [...new Set(gains.map(({ ability }) => ability))];
export const base64 = (text) => Buffer.from(text).toString("base64");
