import type { Category } from "../rules/finding.js";

/** Who reviews each category, as `@user` or `@org/team`. */
export type Reviewers = Partial<Record<Category, string[]>>;
