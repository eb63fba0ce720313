import type { SurfaceRule } from "../rule.js";
import { hiddenContent } from "./hidden-content.js";

export const INJECTION_RULES: readonly SurfaceRule[] = [hiddenContent];
