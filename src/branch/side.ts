import type { Config } from "../config/load.js";
import type { Policy } from "../config/policy/schema.js";

/** A config, with the root of the checkout that it is in and the keys that it trusts. */
export interface Side {
  config: Config;
  root: string;
  keys: { fingerprint: string }[];
  policy?: Policy;
}
