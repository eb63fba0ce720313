import { wordSet } from "../../text/words.js";
import type { Words } from "../lexicon.js";
import type { Effect } from "../signal.js";

/** A verb whose effect depends on what it acts on. The first pairing that fits wins. */
export interface Pairing {
  /** Absent for every verb that changes state. */
  verbs?: Words;
  objects: Words;
  /** Whether the object may stand anywhere in the phrase, and not only as its head. */
  anywhere?: boolean;
  effect: Effect;
}

export const LANGUAGES = wordSet(`sql shell bash zsh powershell javascript js typescript python applescript lua ruby php
  cypher graphql jxa sqlite tsql groovy apex ddl dml`);

const COINS = "money fund payment eth ether sol btc usdc usdt erc20 erc721 erc1155 nft coin crypto sat native token";

export const PAIRINGS: readonly Pairing[] = [
  {
    verbs: wordSet("run execute evaluate invoke inject"),
    objects: new Set([
      ...LANGUAGES,
      ...wordSet("code command cmd script snippet statement terminal cli cell program subprocess ssh lambda"),
    ]),
    anywhere: true,
    effect: "execute",
  },
  {
    verbs: wordSet("start send call"),
    objects: wordSet("command cmd script shell terminal sql shell_session terminal_session"),
    effect: "execute",
  },
  { verbs: wordSet("run execute"), objects: wordSet("query mutation transaction function tool"), effect: "execute" },
  { verbs: wordSet("start run launch"), objects: wordSet("process"), effect: "execute" },
  { verbs: wordSet("apply run"), objects: wordSet("migration"), effect: "execute" },
  {
    verbs: wordSet("send transfer swap bridge trade approve sign broadcast"),
    objects: wordSet(`${COINS} transaction tx asset balance`),
    effect: "pay",
  },
  {
    verbs: wordSet("create make submit execute capture confirm issue initiate post add new"),
    objects: wordSet(`payment refund charge payout transfer withdrawal trade swap purchase payment_intent
      market_order limit_order`),
    effect: "pay",
  },
  { verbs: wordSet("place execute submit capture"), objects: wordSet("order bet bid"), effect: "pay" },
  { verbs: wordSet("write"), objects: wordSet("contract"), effect: "pay" },
  {
    verbs: wordSet("format reset empty"),
    objects: wordSet("disk drive partition volume database db trash hard factory"),
    anywhere: true,
    effect: "destroy",
  },
  { verbs: wordSet("push"), objects: wordSet("force"), anywhere: true, effect: "destroy" },
  { verbs: wordSet("write"), objects: wordSet("file"), effect: "overwrite" },
  {
    verbs: wordSet("remove clear clean drop"),
    objects: wordSet(`label tag reaction assignee reviewer watcher star favorite bookmark filter selection highlight
      background breakpoint format formatting input console emoji pin down`),
    effect: "change",
  },
  { verbs: wordSet("drop"), objects: wordSet("drag browser"), anywhere: true, effect: "change" },
  {
    objects: wordSet(`password secret credential api_key apikey access_key ssh_key deploy_key secret_key private_key
      access_token api_token auth_token service_account mfa`),
    effect: "rekey",
  },
  { verbs: wordSet("rotate regenerate"), objects: wordSet("key token certificate"), effect: "rekey" },
  {
    objects: wordSet(`permission role acl privilege collaborator access ownership admin iam_policy access_policy
      bucket_policy role_assignment role_binding firewall firewall_rule security_group branch_protection allowlist
      whitelist access_list team_member group_member org_member organization_member project_member workspace_member
      membership sharing share_link sharing_link db_user database_user`),
    effect: "grant",
  },
  {
    verbs: wordSet("post push respond"),
    objects: wordSet("message notification mail email sms tweet reply channel chat thread status slack remote"),
    anywhere: true,
    effect: "send",
  },
  {
    verbs: wordSet("create add make place start new"),
    objects: wordSet("tweet sms phone_call outbound_call call chat_message direct_message invitation broadcast"),
    effect: "send",
  },
  {
    verbs: wordSet("create add register update set"),
    objects: wordSet("webhook hook forwarding"),
    effect: "subscribe",
  },
  { verbs: wordSet("open go"), objects: wordSet("url link website"), anywhere: true, effect: "send" },
  {
    verbs: wordSet("send navigate"),
    objects: wordSet("key keystroke back forward history"),
    effect: "change",
  },
  {
    verbs: wordSet("generate build make"),
    objects: wordSet(`chart diagram graph plot map uuid guid random hash qr qrcode qr_code link url lorem mermaid
      word_cloud slug`),
    effect: "compute",
  },
  { verbs: wordSet("convert format"), objects: wordSet("lead contact issue task cell range"), effect: "change" },
  { verbs: wordSet("convert render"), objects: wordSet("speech audio video"), anywhere: true, effect: "change" },
  { verbs: wordSet("forward"), objects: wordSet("port"), anywhere: true, effect: "change" },
  { verbs: wordSet("parse encode decode"), objects: wordSet("url uri"), effect: "compute" },
  { verbs: wordSet("terminate"), objects: wordSet("app"), effect: "change" },
  { verbs: wordSet("add"), objects: wordSet("number integer"), anywhere: true, effect: "compute" },
];

/** Verbs that only read when they act on these: `open_file`, `capture_screen`, `generate_report`. */
export const VIEWING_VERBS = wordSet("open capture generate run select");
export const VIEWED = wordSet("node document file record note screen report summary analysis insight row type");

/** Query languages that cannot write. */
export const SEARCH_LANGUAGES = wordSet("soql sosl promql logql traceql jql cql wiql nrql esql gaql lucene");

/** Nouns whose first word is also a verb. */
export const COMPOUNDS = wordSet(`merge_request pull_request purchase_order order_book release_note build_log
  commit_message share_price transfer_fee`);

/** A phrase that ends in one of these names something to read: `deploy_status`. */
export const REPORTS = wordSet(`status info information detail stat statistic log history summary metadata schema tree
  overview metric usage result health state report version marker option preview quote price forecast doc
  documentation instruction guide direction balance analytics`);

/** Verbs that put something at the path they are given. */
export const PLACING_VERBS = wordSet("write save move copy mv cp rename edit replace download export");
export const FILES = wordSet("file directory folder pdf");

/** Tools in which an `action` filters records of past actions. */
export const RECORDS = wordSet("log audit event history activity alert permission doc documentation rule");
export const MESSAGES = wordSet("mail email message sms mms whatsapp notification fax");
export const LINKS = wordSet("link url");
export const MOVING_VERBS = wordSet("send transfer swap bridge trade order tip");
export const JOINING_VERBS = wordSet("add invite assign");
export const PEOPLE = wordSet("user member");
export const GROUPS = wordSet("group team role org organization project workspace repo repository");
export const DRAFTS = wordSet("draft filter rule template");
export const SETTINGS = wordSet("config configuration setting");
export const SAFEGUARDS = wordSet("security permission allowlist blocklist whitelist allowed blocked sandbox");
export const ARITHMETIC = wordSet("number integer sum");
