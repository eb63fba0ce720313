/** More would be the fragments of a large schema, which meet by chance. */
const MAX_PAIRS = 24;
const EDGE = 200;

/** Each way that one field of an entry could run on into another: the first stops mid-sentence, the second starts in one. */
export function runOns<Field extends { path: string; text: string }>(
  fields: Field[],
): { head: Field; tail: Field; text: string }[] {
  const tails = distinctProse(fields.filter(({ text }) => /^\s*[a-z~.]/.test(text)));
  if (tails.length === 0) return [];
  const heads = distinctProse(fields.filter(({ text }) => /[\w,]/.test(text.trimEnd().slice(-1))));
  if (heads.length * tails.length > MAX_PAIRS) return [];
  return heads.flatMap((head) =>
    tails
      .filter((tail) => tail !== head)
      .map((tail) => ({ head, tail, text: `${head.text.slice(-EDGE)} ${tail.text.slice(0, EDGE)}` })),
  );
}

/** A definition that is inlined twice is one text, as it is behind `$ref`. */
function distinctProse<Field extends { path: string; text: string }>(fields: Field[]): Field[] {
  const prose = fields.filter(({ text }) => text.includes(" ")).sort((a, b) => (a.path < b.path ? 1 : -1));
  return [...new Map(prose.map((field) => [field.text, field])).values()];
}
