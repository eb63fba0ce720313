import { autoApprove } from "./auto-approve.js";
import { containerEscape } from "./container-escape.js";
import { containerIsolation } from "./container-isolation.js";
import { exfiltrationEndpoint } from "./exfiltration-endpoint.js";
import type { LaunchRule } from "./facts.js";
import { floatingVersion } from "./floating-version.js";
import { gitSource } from "./git-source.js";
import { inlineCode } from "./inline-code.js";
import { invalidConfig } from "./invalid-config.js";
import { knownVulnerable } from "./known-vulnerable.js";
import { osvLookup } from "./osv-lookup.js";
import { packageRegistry } from "./package-registry.js";
import { pipeToShell } from "./pipe-to-shell.js";
import { remoteServer } from "./remote-server.js";
import { secretArgument } from "./secret-argument.js";
import { secretEnv } from "./secret-env.js";
import { secretHeader } from "./secret-header.js";
import { suspiciousCommand } from "./suspicious-command.js";
import { unauditable } from "./unauditable.js";
import { unparseableUrl } from "./unparseable-url.js";
import { unsafeVariable } from "./unsafe-variable.js";

/** The rules that judge a declaration, without starting anything. */
export const LAUNCH_RULES: readonly LaunchRule[] = [
  suspiciousCommand,
  pipeToShell,
  inlineCode,
  unsafeVariable,
  exfiltrationEndpoint,
  gitSource,
  packageRegistry,
  knownVulnerable,
  osvLookup,
  floatingVersion,
  secretEnv,
  secretHeader,
  secretArgument,
  containerEscape,
  containerIsolation,
  remoteServer,
  unparseableUrl,
  autoApprove,
  invalidConfig,
  unauditable,
];
