import { replaceReferences } from "../../lib/text/references.js";

interface Reference {
  /** Always a valid variable name. */
  name: string;
  /** What the client uses when the variable is unset. */
  fallback?: string;
  kind: "env" | "input" | "workspace" | "home";
}

const WORKSPACE =
  /^(?:(?:w|containerW|localW)orkspaceFolder|workspaceRoot|workspacePath|cwd|CLAUDE_PROJECT_DIR|(?:CLAUDE_|CURSOR_|DROID_)?PLUGIN_ROOT|extensionPath|PWD)$/;
const HOME = /^(?:userHome|HOME|USERPROFILE)$/;

/** Fills in each reference as a client would. `lookUp` gives undefined to leave one as it is written. */
export function expandReferences(written: string, lookUp: (reference: Reference) => string | undefined): string {
  return replaceReferences(written, ({ text, name: id, isInput, operator, operand = "" }) => {
    if (/^\$\{(?:\/|pathSeparator)\}$/.test(text)) return "/";
    // A number is an argument of a shell's script.
    if (id === undefined || /^\$\{\d/.test(text)) return undefined;
    const name = id.replace(/\W+/g, "_").replace(/^(?=\d)/, "_");
    if (isInput) return lookUp({ name: name.toUpperCase(), kind: "input" });
    const kind = WORKSPACE.test(name) ? "workspace" : HOME.test(name) ? "home" : "env";
    // After `?` comes an error message, and after `workspaceFolder:` the name of one folder among several.
    const hasFallback = operator && !operator.endsWith("?") && !(operator === ":" && kind === "workspace");
    return lookUp({ name, kind, ...(hasFallback && { fallback: expandReferences(operand, lookUp) }) });
  });
}
