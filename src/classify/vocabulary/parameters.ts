import { wordSet } from "../../text/words.js";

// Entries of two words match the last two words of a parameter's name.

export const CODE = wordSet(`command cmd cmdline command_line script sql javascript js bash cypher applescript
  shell_code source_code python_code js_code javascript_code sql_query sql_statement raw_query cypher_query
  graphql_query function_body function_code script_content script_body code_snippet`);

/** Code only when it is the whole name: `country_code` is not. */
export const BARE_CODE = wordSet("code");

/** A tool named for one of these takes a `code` that identifies something, or that is only drawn. */
export const CODED_THINGS = wordSet(`country currency airport station language region postal zip city stock fund quote
  price product item account coupon discount promo promotion voucher tax error status verify verification auth oauth
  otp login invite color weather flight course diagram mermaid qr category`);

/** Code when the tool or the parameter is described as taking a programming language. */
export const MAYBE_CODE = wordSet("query statement expression function source snippet program mutation");

/** Inputs that reach an interpreter when the tool is described as having one. */
export const INPUTS = wordSet("input stdin keys text line");
export const INTERPRETERS = wordSet("repl terminal shell tmux");

export const URLS = wordSet("url uri href");

/** A URL with one of these before it is fetched or called. Others, such as `issue_url`, identify something. */
export const FETCHED = wordSet(`target destination dest source start seed page website site feed rss image img
  video audio media file document pdf download upload fetch request external clone spec`);

export const CALLBACKS = wordSet("webhook webhook_url webhook_uri callback_url notification_url hook_url notify_url");

/** Names that hold a URL when their description says so. */
export const MAYBE_URLS = wordSet("data source input link page website site target endpoint image file remote");
export const URL_SWITCHES = wordSet("is_url from_url");

/** Verbs that work on the text of a URL and never open it. */
export const URL_TEXT_VERBS = wordSet("parse encode decode");

export const RECIPIENTS = wordSet("recipient cc bcc recipient_email to_email to_address to_number to_phone");

export const PATHS = wordSet("path filepath file filename file_name dir directory folder destination dest");
export const OUTPUT_PATHS = wordSet(`output_path out_path output_file out_file outfile output_dir out_dir
  output_directory output_filename save_path save_to save_dir save_directory download_path download_dir export_path`);

export const SELECTORS = wordSet("action operation subcommand");

/** Selectors too, except on a tool that only reads or computes, where they pick an algorithm. */
export const METHODS = wordSet("method http_method verb");

export const AMOUNTS = wordSet("amount amount_in input_amount from_amount lamports wei sats");

export const NEW_CREDENTIALS = wordSet("new_password new_secret");

/** A token that makes a write fail unless the caller has seen what it replaces. */
export const VERSION_GUARDS = wordSet("sha etag if_match expected_version expected_revision resource_version");
