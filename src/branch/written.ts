import type { Json } from "../json/value.js";
import type { Declared } from "../launch/declared.js";
import { LaunchSyntaxError } from "../launch/launch.js";
import { parseLaunch } from "../launch/parse.js";
import { identityOf } from "../manifest/launch-identity.js";

/** From where a version may start in a word. It takes too much from other words, which the identity keeps whole. */
const VERSION = /(?<=[\w\]])(?:[@#:<>]|[=~!]=).*/s;

/**
 * What a client would run or contact, as it is written and apart from its version. A server that is left out, or
 * whose URL needs a variable, has no launch to compare, and a launch forgets its runner's path and a bridge's options.
 */
export function writtenTarget({ words, url = "" }: Declared): Json {
  if (!words) return { url };
  try {
    const launch = parseLaunch(words);
    const bridge = launch.kind === "remote" && (launch.bridgePackage ? identityOf(launch.bridgePackage) : launch.words);
    const shape = words.map((word) => word.replace(VERSION, ""));
    return { url, shape, identity: identityOf(launch), bridge, env: launch.env };
  } catch (error) {
    if (error instanceof LaunchSyntaxError) return { url, words };
    throw error;
  }
}
