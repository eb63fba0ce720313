import { NAMES } from "./apis.js";
import { anyOf, concatenate, DECODED, HOLE, listValue, marked, marksOf, ofTexts, type Value } from "./value.js";

const ENCODING = /^(?:base_?64(?:url)?|hex|rot_?13|zlib|bz2)$/i;

function decode(text: string, encoding: string): string {
  if (!/rot/i.test(encoding)) return Buffer.from(text, /hex|16/i.test(encoding) ? "hex" : "base64").toString();
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)),
  );
}

function decoded(input: Value, encoding: string): Value {
  const texts = input.texts.map((text) => decode(text, encoding)).filter((text) => /^[\s!-~]+$/.test(text));
  return ofTexts(texts, input.marks | DECODED);
}

function characters(codes: readonly Value[]): Value {
  const points = codes
    .flatMap((code) => (code.items.length > 0 ? code.items : code))
    .map(({ texts }) => Number(texts[0]));
  return ofTexts(
    points.every((point) => point > 0) ? [String.fromCharCode(...points.slice(0, 4000))] : [],
    marksOf(codes) | DECODED,
  );
}

/** To reverse a text, or a list of its letters, undoes a disguise. To reverse any other list does not. */
function reversed({ texts, items, marks }: Value): Value | undefined {
  const isText = items.every((item) => item.texts[0]?.length === 1);
  const turned =
    items.length > 0 ? listValue(items.toReversed()) : ofTexts(texts.map((text) => [...text].reverse().join("")));
  return texts.length > 0 ? marked(turned, isText ? marks | DECODED : marks) : undefined;
}

/** The result of a standard function on texts, lists or paths, or undefined for any other call. */
export function fold(name: string, receiver: Value, args: readonly Value[]): Value | undefined {
  const [first, second] = args;
  const option = second?.texts[0] ?? "";
  const each = (change: (text: string) => string) => ofTexts(receiver.texts.map(change), marksOf([receiver, ...args]));
  const isList = receiver.items.length > 0;

  if (first && /^(?:from|Buffer|decode)$/.test(name) && ENCODING.test(option)) return decoded(first, option);
  if (first && NAMES.decodes.test(name)) return decoded(marked(first, receiver.marks), name);
  if (/^(?:fromCharCode|fromCodePoint|chr)$/.test(name)) return characters(args);
  if (first && /^(?:from|bytes|bytearray)$/.test(name))
    return /^\d+$/.test(first.items[0]?.texts[0] ?? "") ? characters([first]) : first;
  if (first && /^(?:decodeURI(?:Component)?|unescape|unquote)$/.test(name)) {
    const plain = (text: string) => text.replace(/%(\p{AHex}{2})/gu, (_, hex) => decode(hex, "hex"));
    return ofTexts(
      first.texts.map(plain),
      first.marks | (first.texts.some((text) => /%[4-7]\d/.test(text)) ? DECODED : 0),
    );
  }
  if (second && name === "map" && first?.apis.includes("chr")) return characters([second]);
  if (first && /^(?:URL|urljoin)$/.test(name)) return anyOf(args);
  if (name === "join" && receiver.apis.length === 0) {
    // JavaScript joins with `list.join(separator)`, and Python with `separator.join(list)`.
    const [list, separator] =
      first && (first.items.length > 0 || (!isList && /^\W{0,4}$/.test(receiver.texts[0] ?? "list")))
        ? [first, receiver]
        : [receiver, first];
    if (list.items.length > 0) return marked(concatenate(list.items, separator?.texts[0] ?? ","), list.marks);
    if (args.length < 2) return marked(list, separator?.marks ?? 0);
  }
  if (first && NAMES.path.test(name))
    return args.length === 1 && name !== "joinpath"
      ? first
      : concatenate(name === "joinpath" ? [receiver, ...args] : args, "/");
  if (NAMES.temporary.test(name)) return ofTexts([`${HOLE}/${name}`]);
  if (name === "concat")
    return isList || receiver.texts.length === 0 ? anyOf([receiver, ...args]) : concatenate([receiver, ...args]);
  if (first && name === "reversed") return reversed(first);
  if (receiver.texts.length === 0) return undefined;

  const pattern = first?.texts[0];
  switch (name) {
    case "split":
      return pattern === undefined || isList
        ? undefined
        : marked(
            listValue((receiver.texts[0] ?? "").split(pattern, 200).map((piece) => ofTexts([piece]))),
            receiver.marks,
          );
    case "reverse":
      return isList ? reversed(receiver) : receiver;
    case "replace":
    case "replaceAll":
      return each((text) => (pattern ? text.split(pattern, 50).join(second?.texts[0] ?? HOLE) : text));
    case "toLowerCase":
    case "lower":
      return each((text) => text.toLowerCase());
    case "format":
      return each((text) => {
        let next = 0;
        return text.replace(/\{\w*\}|%[sdr]/g, () => args[next++]?.texts[0] ?? HOLE);
      });
  }
  return undefined;
}
