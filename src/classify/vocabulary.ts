import { wordSet } from "../text/words.js";
import type { Kind, Tier } from "./ladder.js";

export const VERB_CLASSES: readonly { tier: Tier; kinds: Kind[]; verbs: ReadonlySet<string> }[] = [
  { tier: "R5", kinds: ["code_exec"], verbs: wordSet("exec execute eval evaluate spawn") },
  {
    tier: "R5",
    kinds: ["write", "destructive"],
    verbs: wordSet("delete remove drop destroy purge wipe erase truncate overwrite kill terminate revoke pay refund"),
  },
  { tier: "R4", kinds: ["egress"], verbs: wordSet("send publish notify upload share broadcast reply forward invite") },
  {
    tier: "R3",
    kinds: ["write"],
    verbs: wordSet("create add update set write edit insert move rename commit merge click close start stop install"),
  },
  {
    tier: "R2",
    kinds: ["read_sensitive"],
    verbs: wordSet("get list read search find query fetch show view describe retrieve"),
  },
  { tier: "R0", kinds: [], verbs: wordSet("calculate compute convert echo format") },
];

export const CODE_PARAMETERS = wordSet("code command cmd script sql");
export const DESTINATION_PARAMETERS = wordSet("url webhook recipient recipients");
