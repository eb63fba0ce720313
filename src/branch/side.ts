import type { Policy } from "../assess/policy.js";
import type { Config } from "../config/load.js";

/** A config, with the root of the checkout that it is in and the keys that it trusts. */
export interface Side {
  config: Config;
  root: string;
  keys: { fingerprint: string }[];
  policy?: Policy;
}
