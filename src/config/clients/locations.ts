/** What a path in the table starts from. */
export type Base =
  | "project"
  | "home"
  /** `$XDG_CONFIG_HOME`, and `~/.config`. */
  | "config"
  /** Where desktop programs keep settings: as `config`, `~/Library/Application Support` and `%APPDATA%`. */
  | "application"
  /** The root of the file system, or of the system drive. */
  | "system";

export interface Location {
  client: string;
  base: Base;
  /** `*` stands for any one directory. */
  paths: string[];
  /** A variable that names the directory holding these files, in place of the one in `paths`. */
  movedBy?: string;
}

const EDITORS = ["Code", "Code - Insiders", "VSCodium"];
const inEditors = (...paths: string[]) => EDITORS.flatMap((editor) => paths.map((path) => `${editor}/User/${path}`));

/** Every place where a client lists its servers. */
export const LOCATIONS: readonly Location[] = [
  { client: "claude-code", base: "project", paths: [".mcp.json"] },
  { client: "claude-code", base: "home", paths: [".claude.json"], movedBy: "CLAUDE_CONFIG_DIR" },
  {
    client: "claude-code",
    base: "system",
    paths: [
      "etc/claude-code/managed-mcp.json",
      "Library/Application Support/ClaudeCode/managed-mcp.json",
      "Program Files/ClaudeCode/managed-mcp.json",
    ],
  },
  { client: "claude-desktop", base: "project", paths: ["claude_desktop_config.json"] },
  { client: "claude-desktop", base: "application", paths: ["Claude/claude_desktop_config.json"] },
  { client: "cursor", base: "project", paths: [".cursor/mcp.json"] },
  { client: "cursor", base: "home", paths: [".cursor/mcp.json"] },
  { client: "vscode", base: "project", paths: [".vscode/mcp.json", ".vscode/settings.json"] },
  { client: "vscode", base: "application", paths: inEditors("mcp.json", "settings.json", "profiles/*/mcp.json") },
  { client: "copilot", base: "home", paths: [".copilot/mcp-config.json"], movedBy: "COPILOT_HOME" },
  { client: "windsurf", base: "home", paths: [".codeium/windsurf/mcp_config.json"] },
  {
    client: "devin",
    base: "project",
    paths: [".devin/mcp_config.json", ".devin/mcp_config.local.json", ".devin/config.json", ".devin/config.local.json"],
  },
  { client: "devin", base: "application", paths: ["devin/mcp_config.json", "devin/config.json"] },
  { client: "zed", base: "project", paths: [".zed/settings.json"] },
  { client: "zed", base: "application", paths: ["zed/settings.json", "Zed/settings.json"] },
  { client: "gemini", base: "project", paths: [".gemini/settings.json"] },
  { client: "gemini", base: "home", paths: [".gemini/settings.json"] },
  {
    client: "gemini",
    base: "system",
    paths: [
      "etc/gemini-cli/settings.json",
      "Library/Application Support/GeminiCli/settings.json",
      "ProgramData/gemini-cli/settings.json",
    ],
  },
  { client: "codex", base: "project", paths: [".codex/config.toml"] },
  { client: "codex", base: "home", paths: [".codex/config.toml"], movedBy: "CODEX_HOME" },
  { client: "codex", base: "system", paths: ["etc/codex/config.toml", "etc/codex/managed_config.toml"] },
  {
    client: "opencode",
    base: "project",
    paths: ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"],
  },
  { client: "opencode", base: "config", paths: ["opencode/opencode.json", "opencode/opencode.jsonc"] },
  { client: "roo", base: "project", paths: [".roo/mcp.json"] },
  {
    client: "roo",
    base: "application",
    paths: inEditors("globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json"),
  },
  { client: "kiro", base: "project", paths: [".kiro/settings/mcp.json"] },
  { client: "kiro", base: "home", paths: [".kiro/settings/mcp.json"] },
  { client: "generic", base: "project", paths: [".agents/mcp_config.json", "mcp.json"] },
];
