/** A TOML string in printable ASCII, with no sign in it that Markdown or a runner could act on. */
export function tomlString(text: string): string {
  const unsafe = /[^ -~]|[`#<]/u;
  if (text.includes('"') && !text.includes("'") && !unsafe.test(text)) return `'${text}'`;
  const escaped = text
    .toWellFormed()
    .replace(/["\\]/g, "\\$&")
    .replace(new RegExp(unsafe, "gu"), (character) => {
      const point = character.codePointAt(0) ?? 0;
      return point > 0xffff ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`;
    });
  return `"${escaped}"`;
}
