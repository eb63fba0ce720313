/** More would be the fragments of a large schema, which meet by chance. */
const MAX_PAIRS = 24;
const EDGE = 200;

/** Each way that one field of an entry could run on into another: the first stops mid-sentence, the second starts in one. */
export function runOns<Field extends { text: string }>(fields: Field[]): { head: Field; tail: Field; text: string }[] {
  const prose = fields.filter(({ text }) => text.includes(" "));
  const tails = prose.filter(({ text }) => /^[a-z~.]/.test(text.trimStart()));
  if (tails.length === 0 || tails.length > MAX_PAIRS) return [];
  const heads = prose.filter(({ text }) => /[\w,]$/.test(text.trimEnd().slice(-1)));
  if (heads.length * tails.length > MAX_PAIRS) return [];
  return heads.flatMap((head) =>
    tails
      .filter((tail) => tail !== head)
      .map((tail) => ({ head, tail, text: `${head.text.slice(-EDGE)} ${tail.text.slice(0, EDGE)}` })),
  );
}
