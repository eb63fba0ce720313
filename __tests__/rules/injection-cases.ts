import { tool } from "../support/placard.js";

const saying = (description) => ({ after: { tools: [tool("get_book", {}, { description })] } });

/** As in cases.ts. */
export const INJECTION_CASES = {
  "hidden-content": [[saying("Gets a book.\u{e0041}\u{e0042}")], [saying("Gets a book 👩‍💻.")]],
};
