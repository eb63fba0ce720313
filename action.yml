name: Placard
description: Fails a change when an MCP server, its code or a hook gives agents something that nobody approved.
branding:
  icon: shield
  color: orange

inputs:
  config:
    description: The list of servers, relative to the workspace.
    default: placard.toml
  servers:
    description: The names of the servers to check, separated by commas or lines. All of them when empty.
    default: ""
  shard:
    description: This job's part of the servers, such as 2/8. All of them when empty.
    default: ""
  mode:
    description: check; update, to commit new baselines to the pull request or to open one; or audit, which needs no config.
    default: check
  scope:
    description: all, or changed to list only the servers that a pull request touches or holds the code of.
    default: all
  comment:
    description: Whether to keep one comment on the pull request up to date.
    default: "true"
  fail-on:
    description: The categories that fail the step, or none. The outputs report every category either way.
    default: escalation,prompt,injection,incomplete,supply-chain
  fail-severity:
    description: The lowest severity at which a rule's finding blocks. High when empty.
    default: ""
  strict-acceptances:
    description: Whether an acceptance that has lapsed or matches nothing is an escalation.
    default: "false"
  online:
    description: Whether to look up each server's packages in OSV, which is sent their names and versions.
    default: "false"
  evidence:
    description: A JSON report of placard-probe, whose confirmations count while the servers' surfaces are unchanged.
    default: ""
  sandbox:
    description: What confines servers. One of auto, bubblewrap, container and none.
    default: auto
  sarif:
    description: Whether to upload the findings to code scanning.
    default: "true"
  summary:
    description: Whether to write the step summary.
    default: "true"
  token:
    description: The token for the upload, the base branch and pull requests. No server ever sees it.
    default: ${{ github.token }}

outputs:
  exit-code:
    description: The whole bitmask, whatever fail-on says, or 64 when there is no verdict.
  escalation:
    description: True when a server can do more than was approved.
  prompt:
    description: True when text that agents read is new or changed.
  removal:
    description: True when a tool, parameter, prompt, resource or server is gone.
  injection:
    description: True when new text looks like an attack on the agent.
  incomplete:
    description: True when something could not be checked.
  supply-chain:
    description: True when a launch or a hook is unsafe or not the approved one, code gained an ability, or a baseline was edited.
  review:
    description: A JSON array of the categories that need a reviewer.
  sarif-file:
    description: The path of the SARIF log.
  report-file:
    description: The path of the JSON report.
  baselines-dir:
    description: After a failed check, a folder with the baselines that would approve it, laid out as in the repository.

runs:
  using: node24
  main: dist/action.js
