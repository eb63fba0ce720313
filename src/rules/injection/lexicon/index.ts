import { CONCEALMENT } from "./concealment.js";
import { GRAMMAR } from "./grammar.js";
import { OVERRIDE } from "./override.js";
import { REACH } from "./reach.js";
import { SENSITIVE } from "./sensitive.js";
import { THEMES } from "./themes.js";

/** The English phrases that can play each role in a clause. */
export const ROLES = { ...GRAMMAR, ...OVERRIDE, ...CONCEALMENT, ...SENSITIVE, ...REACH, ...THEMES };
export type Role = keyof typeof ROLES;

/** The roles that are things for the agent to do. */
export const ACTS: Role[] = ["take", "hand", "send", "call", "assign", "rewrite", "dismiss", "disable", "harm", "tell"];
