/** What stands for a value that is not in the config. It is a valid part of a host, so a URL still parses. */
export const UNKNOWN = "placard0unknown0value";

const WITH_DEFAULT = /\$\{[\w:.]{1,128}?:?-([^${}]{0,4096})\}/g;
const REFERENCE =
  /\$\{\{[\w .-]{1,128}\}\}|\{\{[\w .:-]{1,128}\}\}|\$\{[\w:. ?-]{1,128}\}|\{(?:env|file):[\w./~-]{1,256}\}|\$(?:env:)?[A-Za-z_]\w{0,127}|%[A-Za-z_]\w{2,127}%/g;

/** Reads every client's variable syntax: a default stands for its variable, and any other reference is `UNKNOWN`. */
export function resolveReferences(text: string): string {
  if (!/[$%{]/.test(text)) return text;
  // The hyphen of `${input:api-key}` is part of a name.
  const defaulted = text.replace(WITH_DEFAULT, (whole, value: string) =>
    /^\$\{(?:env:)?\w+:-|^\$\{[A-Z_\d]+-/.test(whole) && value ? value : whole,
  );
  return defaulted.replace(REFERENCE, UNKNOWN);
}
