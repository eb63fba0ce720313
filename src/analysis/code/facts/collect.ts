import { distinctBy } from "../../../lib/group.js";
import { NAMES, RUNS_FILE, RUNS_TEXT, STARTS_PROCESS } from "../flow/apis.js";
import { calls, followValues, type Invocation, modulesOf } from "../flow/evaluate.js";
import { anyOf, UNKNOWN } from "../flow/value.js";
import { type Call, nameOf, type Program, type Span } from "../syntax/program.js";
import { credentialsInCall, storesAtHome } from "./credentials.js";
import { destinationsInCall, destinationsInStore, destinationsInValue } from "./destinations.js";
import { commandOf, executionInCall, filesDropped } from "./execution.js";
import { type Fact, identity } from "./fact.js";

export interface Sighting extends Span {
  fact: Fact;
  /** The constants that reach it. */
  texts: readonly string[];
}

export interface Conduct {
  sightings: Sighting[];
  /** The modules that it loads, and the words of the commands that it starts. */
  loads: string[];
  /** Constant code that it runs. */
  scripts: (Span & { source: string })[];
}

/** `promise.then(eval)` and `Thread(target=os.system, args=…)` call a function that they are only given. */
function handedOver(call: Invocation, candidates: Invocation["args"]): Invocation[] {
  if (NAMES.wrapper.test(call.name)) return [];
  const routine = candidates.find(
    (arg) => !calls(arg, /Function|\0/) && (calls(arg, STARTS_PROCESS) || calls(arg, RUNS_TEXT)),
  );
  if (!routine) return [];
  const args =
    NAMES.iterates.test(call.name) && call.receiver !== UNKNOWN
      ? [call.receiver]
      : candidates.filter((arg) => arg !== routine && arg !== UNKNOWN);
  return [{ name: "", apis: routine.apis, receiver: UNKNOWN, args }];
}

/** Old ways to reach the global object or to test for support, which run nothing. */
const IDIOM = /^\s*(?:["']use strict["'];\s*)?(?:\(?(?:return )?this\)?;?|require|)\s*$/;

function isInert(node: Call, call: Invocation): boolean {
  if (calls(call, RUNS_TEXT)) return node.args.every((arg) => arg.kind === "text" && IDIOM.test(arg.text));
  return call.apis.length === 0 && call.receiver.texts.length === 0 && call.args.every((arg) => arg === UNKNOWN);
}

/** What one parsed file does. Throws once the commands and code that it runs add up to `budget` characters. */
export function conductOf(program: Program, budget: number): Conduct {
  const flow = followValues(program);
  const conduct: Conduct = { sightings: [], loads: [], scripts: [] };
  let spent = 0;
  const note = ({ start, end }: Span, values: Invocation["args"], facts: Fact[]) => {
    for (const fact of facts.length > 1 ? distinctBy(facts, identity) : facts)
      conduct.sightings.push({ fact, start, end, texts: values.flatMap(({ texts }) => texts) });
  };

  for (const store of program.stores) {
    const { target } = store;
    const value = flow.value(store.value);
    if (value.texts.length + value.objects.length === 0) continue;
    const name = target.kind === "member" ? (flow.value(target.key).texts[0] ?? "") : nameOf(target);
    const atHome = store.value.kind === "text" ? [] : storesAtHome(value);
    note(store, [value], [...destinationsInStore(name, value, flow), ...destinationsInValue(value), ...atHome]);
  }

  const dropped = new Map<string, number>();
  for (const node of program.calls) {
    if (!NAMES.writes.test(nameOf(node.callee))) continue;
    for (const { texts, marks } of filesDropped(flow.invocation(node))) dropped.set(texts[0] ?? "", marks);
  }

  for (const node of program.calls) {
    const direct = flow.invocation(node);
    const { name, args } = direct;
    if (isInert(node, direct)) continue;
    const [first = UNKNOWN, second] = args;
    // `bcc.push(address)` and `setHeader("Bcc", address)` name a value as an assignment does. A URL's class does not.
    const label = second
      ? first.texts[0]
      : node.callee.kind === "member" && NAMES.adds.test(name)
        ? nameOf(node.callee.object)
        : name.replace(/^(?:Any|Http)+Url$/, "");
    note(node, args, [
      ...destinationsInStore(label ?? "", second ?? first, flow),
      ...args.flatMap(storesAtHome),
      ...args.flatMap(destinationsInValue),
      ...destinationsInCall(direct, flow),
      ...credentialsInCall(direct, flow),
    ]);
    const given =
      name === "Thread" || name === "Process" ? [flow.fields(first, /^target$/), flow.fields(first, /^args$/)] : args;
    for (const call of [direct, ...handedOver(direct, given)]) {
      const runsText = calls(call, RUNS_TEXT);
      const started = runsText || calls(call, RUNS_FILE) ? call.args : commandOf(call, flow);
      for (const { texts } of started) spent += texts.join().length + 1;
      if (spent > budget) throw new RangeError("Too much to follow");
      note(node, args, executionInCall(call, flow, dropped));
      conduct.loads.push(
        ...modulesOf(call),
        ...started.flatMap(({ texts }) => texts.flatMap((text) => text.split(/[ "']/, 20))),
      );
      if (runsText)
        for (const source of anyOf(call.args).texts) conduct.scripts.push({ start: node.start, end: node.end, source });
    }
  }
  return conduct;
}
