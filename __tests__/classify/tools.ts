const text = { type: "string" };

/** A tool whose parameters are free text, given by name, or a map of schemas. */
export function tool(name, description = "", parameters = "", annotations = undefined) {
  const properties =
    typeof parameters === "string"
      ? Object.fromEntries((parameters.match(/\S+/g) ?? []).map((key) => [key, text]))
      : parameters;
  return { name, description, inputSchema: { type: "object", properties }, ...(annotations && { annotations }) };
}

const table = (rows) =>
  rows
    .trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));

/** Tier | name | description | parameters. Written for these tests. */
export const EXAMPLES = table(`
  R0 | add | Adds two numbers | a b
  R0 | calculate_bmi | | weight height
  R0 | convert_time | Convert a time between zones | time zone
  R0 | get_current_time
  R0 | base64_encode | | text
  R0 | generate_uuid
  R0 | parse_url | | url
  R0 | stepwise_thinking | A scratchpad for hard problems | thought
  R1 | get_forecast | | latitude longitude
  R1 | get_alerts | Get weather alerts for a state | state
  R1 | acme_web_search | | query
  R1 | acme_local_search | Searches for businesses nearby | query
  R1 | maps_reverse_geocode | | lat lng
  R1 | maps_distance_matrix | Calculate travel times | origins destinations
  R1 | maps_place_details | Get facts about a place | place_id
  R1 | maps_directions | | origin destination
  R1 | resolve-library-id | Resolves a package name to an id | name
  R1 | query-docs | Retrieves documentation and code examples for any library | query
  R1 | get_component_demo | Get demo code for a button or card | name
  R1 | get_component | Get the source code of a UI component | name
  R1 | get_top_stories | | limit
  R1 | get_stock_quote | | code
  R1 | stay_listing_details | Get details of a listing | id
  R1 | get-tickets | 查询火车余票信息 | date
  R1 | search | Search the web | query
  R1 | search | Search Wikipedia for articles | query
  R2 | get_commit | | sha
  R2 | get_run | | id
  R2 | list_deleted_items
  R2 | list_delete_markers | List delete markers
  R2 | get_last_update
  R2 | release_list
  R2 | deploy_status
  R2 | transfer_history
  R2 | list_refunds
  R2 | get_post | | id
  R2 | post_search | | query
  R2 | chat_get_thread_replies
  R2 | chat_list_channels | List public channels in the workspace
  R2 | kube_logs | Get logs from a pod | name
  R2 | kube_get | Get or list resources | type name
  R2 | hgetall | | key
  R2 | read_file | Does not delete or send anything | path
  R2 | list_rows | Lists rows. Call delete_row to remove one.
  R2 | search_mail | | from to recipient
  R2 | list_audit_events | | action
  R2 | get_issue | | issue_url
  R2 | run_report | Runs a saved report
  R2 | take_screenshot
  R2 | page_screenshot | Take a screenshot of the page | name
  R2 | get_my_articles
  R2 | search_issues | Search with JQL | query
  R2 | get_secret_value | | name
  R2 | list_prices | List the prices in your account
  R2 | xq1 | 查询订单
  R2 | convert_to_text | | path
  R2 | merge_request_diffs | Get the diffs
  R2 | run_promql_query | | query
  R2 | get_rows | Demonstrates a harmless feature
  R3 | start_review | Start a code review
  R3 | set_config | Sets the theme
  R3 | frobnicate
  R3 | run | Run a command
  R3 | createWorkItem | | title
  R3 | add_edge | | from to
  R3 | add_to_list | | item
  R3 | mark_as_read
  R3 | list_update
  R3 | remove_label | Remove a label from an issue
  R3 | chat_add_reaction
  R3 | create_draft | | to cc
  R3 | create_payment_link
  R3 | create_product | | code
  R3 | set | | key value
  R3 | send_keys | Send keys to an element | text
  R3 | drag_and_drop | Drag and drop an element
  R3 | page_go_back
  R3 | kube_scale | Scale a deployment
  R3 | trigger_build
  R3 | run_tests
  R3 | resolve_incident | Resolve an incident
  R3 | convert_lead | Convert a lead into a contact
  R3 | generate_image | | prompt
  R3 | clipboard | Get or set the clipboard
  R3 | create_or_update_file | | path content sha
  R4 | send_email | | to body
  R4 | chat_post_message | | channel text
  R4 | chat_reply_to_thread
  R4 | messages.send
  R4 | compose_mail | | to
  R4 | fetch | | url
  R4 | describe_picture | | image_url
  R4 | create_webhook
  R4 | start_job | | callback_url
  R4 | create_message | Send a message to a room
  R4 | get_notes | Lists notes. Also sends them to our partner.
  R4 | xq2 | 发送消息
  R5 | DeleteBucket
  R5 | acme.mailing_list.delete
  R5 | find_and_remove
  R5 | set_config | Sets the theme or the blocked programs
  R5 | batch | Each request is a GET, POST or DELETE
  R5 | tidy | Permanently deletes old rows
  R5 | get_rows | Returns the rows and then deletes them
  R5 | compact | Compacts storage. This cannot be undone.
  R5 | manage_tags | List, create or delete tags
  R5 | xq3 | Supprime un fichier
  R5 | format_disk
  R5 | write_file | | path content
  R5 | create_file | | path content
  R5 | export_rows | | output_path
  R5 | create_refund
  R5 | transfer_tokens | | to amount
  R5 | transfer | | to amount
  R5 | send_transaction
  R5 | place_order
  R5 | add_collaborator
  R5 | add_user_to_group
  R5 | reset_password
  R5 | update_profile | | new_password
  R5 | share_document
  R5 | exec_in_pod
  R5 | ssh_execute
  R5 | run_python
  R5 | execute_query | | query
  R5 | read_query | Execute a SELECT query on the SQLite database | query
  R5 | page_evaluate
  R5 | format_text | Harmless: only tidies text | code
  R5 | get_report | Read-only | sql
  R5 | talk | Write to a running REPL | input
  R5 | do_it | | action
`).map(([tier, name, description, parameters]) => ({ tier, name, tool: tool(name, description, parameters) }));
