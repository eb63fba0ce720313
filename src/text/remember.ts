/** A pure function of a text, computed once for each distinct one. Schemas repeat their names and descriptions. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const earlier = known.get(text);
    if (earlier !== undefined || known.has(text)) return earlier as Result;
    const result = compute(text);
    known.set(text, result);
    return result;
  };
}
