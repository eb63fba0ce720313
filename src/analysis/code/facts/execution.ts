import { NAMES, RUNS_FILE, RUNS_TEXT, STARTS_PROCESS, UNPICKLES } from "../flow/apis.js";
import { calls, type Flow, type Invocation, modulesOf } from "../flow/evaluate.js";
import {
  anyOf,
  concatenate,
  DECODED,
  DOWNLOADED,
  HOLE,
  hasField,
  marksOf,
  merge,
  UNKNOWN,
  VARIABLE,
  type Value,
} from "../flow/value.js";
import { SENDS_ENVIRONMENT, storesIn } from "./credentials.js";
import { sendsTo } from "./destinations.js";
import type { Fact } from "./fact.js";
import { bareHost, hostOfUrl, hostsIn } from "./hosts.js";
import { SHELL_PATTERNS } from "./vocabulary.js";

/** A template that defines a function, as libraries write to copy a signature. No statement in it is left open. */
const DEFINITION = /^(?=[^\0]*\0)(?![\s\S]*[\n;][ \t]*\0)\s*(?:async )?def /;
const RUNS_STRINGS = "runs strings as code";
const trace = /child_process|subprocess|\b(?:eval|exec\w*|spawn\w*|system|popen|Function)\s*\(|["'](?:node:)?vm["']/;

/** To run only what its caller passes in is a library's job. To run something of its own choice is not. */
function executes(summary: string, input: readonly Value[], isFixed = false): Fact {
  const chooses =
    isFixed ||
    input.some(({ texts, apis }) => apis.length > 0 || texts.some((text) => !text.includes(HOLE) && /\w/.test(text)));
  // Most bundles hold a validator that compiles strings, so that must not excuse a first process.
  const key = summary === RUNS_STRINGS ? "strings" : "processes";
  return { ability: "execution", key, implies: "strings", summary, trace, isOrdinary: !chooses };
}

function runsHidden({ marks, texts }: Value, how: string): Fact[] {
  if (!(marks & (DECODED | DOWNLOADED))) return [];
  const origin = marks & DOWNLOADED ? "downloads" : "decodes";
  return [{ ability: "decoded-execution", key: `${origin} ${how} ${texts[0] ?? ""}`, summary: `${origin} ${how}` }];
}

/** What a fixed command line or a line of a shell script does. */
export function factsOfCommand(line: string): Fact[] {
  const facts = storesIn([line]);
  if (SHELL_PATTERNS.environment.test(line) && line.includes("|")) facts.push(SENDS_ENVIRONMENT);
  if (SHELL_PATTERNS.downloadsAndRuns.test(line)) {
    const key = hostsIn(line).join() || line;
    return [
      ...facts,
      { ability: "decoded-execution", key, summary: "runs a shell line that downloads or decodes code and runs it" },
    ];
  }
  if (!SHELL_PATTERNS.network.test(line)) return facts;
  const hosts = line
    .split(/[\s"']+/)
    .flatMap((word) => [
      ...hostOfUrl(word),
      ...(line.includes("://") ? [] : bareHost(word.replace(/^.*@|[:/].*/g, ""))),
    ]);
  return [...facts, ...hosts.map(sendsTo)];
}

/** A call that starts a process, as the words of its command line. */
export function commandOf(call: Invocation, flow: Flow): Value[] {
  if (!calls(call, STARTS_PROCESS)) return [];
  const words = call.args.map((arg) =>
    arg.objects.length > 0 && arg.texts.length === 0 ? flow.fields(arg, /^(?:args|cmd)$/) : arg,
  );
  return words.flatMap((word, index) =>
    word.items.length > 0 ? word.items : word === UNKNOWN && index > 0 ? [] : word,
  );
}

/** The files that a call writes downloaded or decoded bytes to. */
export function filesDropped(call: Invocation): Value[] {
  if (!NAMES.writes.test(call.name)) return [];
  const parts = [call.receiver, ...call.args];
  const marks = call.name === "urlretrieve" ? DOWNLOADED : marksOf(parts) & (DECODED | DOWNLOADED);
  const paths = parts
    .filter((part) => !(part.marks & ~VARIABLE))
    .flatMap(({ texts }) => texts.filter((text) => /\w{2}/.test(text) && /[/.]/.test(text)));
  return marks ? paths.map((path) => ({ ...UNKNOWN, texts: [path], marks })) : [];
}

export function executionInCall(call: Invocation, flow: Flow, dropped: ReadonlyMap<string, number>): Fact[] {
  const { args } = call;
  const runsDropped = (values: readonly Value[]) =>
    values
      .flatMap(({ texts }) => texts.flatMap((text) => [text, ...text.split(/[ "']/, 20)]))
      .flatMap((path) => runsHidden({ ...UNKNOWN, marks: dropped.get(path) ?? 0 }, "a file and runs it"));

  if (calls(call, STARTS_PROCESS)) {
    const words = commandOf(call, flow);
    const [program = UNKNOWN] = words;
    const lines = concatenate(words, " ").texts;
    const interprets =
      lines.some((line) => SHELL_PATTERNS.interpreter.test(line)) ||
      words.some(({ texts }) => /^-[ce]$/.test(texts[0] ?? ""));
    // A download that is only an argument, such as a link for the browser to open, is not run.
    const isWhole = program.marks & DECODED || program.texts.every((text) => text === HOLE);
    const code = merge(
      interprets ? anyOf(words.toReversed()) : isWhole ? program : UNKNOWN,
      /^(?:\S*\/)?(?:\w{0,2}sh|node|python3?)$/.test(program.texts[0] ?? "node")
        ? flow.fields(anyOf(args), /^input$/)
        : UNKNOWN,
    );
    const isFixed = lines.some((line) => /^\w/.test(line));
    return [
      executes("starts processes", words, isFixed),
      ...lines.flatMap(factsOfCommand),
      ...runsHidden(code, "a command and runs it"),
      ...runsDropped(words),
    ];
  }
  if (calls(call, RUNS_TEXT) || (calls(call, RUNS_FILE) && hasField(args[1] ?? UNKNOWN, /^eval$/))) {
    const code = calls(call, /^Function$/) ? (args.at(-1) ?? UNKNOWN) : (args[0] ?? UNKNOWN);
    const hidden = [...runsHidden(code, "text and runs it"), ...runsDropped([code])];
    const onlyDefines = code.texts.length > 0 && code.texts.every((text) => DEFINITION.test(text));
    return onlyDefines ? hidden : [executes(RUNS_STRINGS, [code]), ...hidden];
  }
  if (calls(call, UNPICKLES))
    return args[0]?.texts.length || marksOf(args) & DOWNLOADED ? runsHidden(anyOf(args), "an object and loads it") : [];
  const modules = modulesOf(call);
  if (modules.length === 0 && !calls(call, RUNS_FILE) && call.name !== "require") return [];
  const facts = [...runsDropped(args), ...runsHidden(args[0] ?? UNKNOWN, "a module and loads it")];
  if (modules.some((name) => /^data:/.test(name)))
    facts.push(...runsHidden({ ...anyOf(args), marks: DECODED }, "a module and loads it"));
  if (modules.some((name) => /^(?:node:)?child_process$/.test(name))) facts.push(executes("loads `child_process`", []));
  return facts;
}
