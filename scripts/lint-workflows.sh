#!/usr/bin/env bash
# Runs actionlint on the workflows, those in the docs included. If it is not on PATH, conda-forge or Go installs it.
set -euo pipefail
cd "$(dirname "$0")/.."

tools="$PWD/node_modules/.cache/actionlint"
export PATH="$PATH:$tools/bin"
if ! command -v actionlint >/dev/null; then
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge actionlint
  elif command -v go >/dev/null; then
    GOBIN="$tools/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
  else
    echo "actionlint is needed: install it, or micromamba or Go." >&2
    exit 1
  fi
fi
actionlint

# A stand-in repository in which Placard is the local action, so that its inputs and outputs are checked.
examples=$(mktemp -d)
trap 'rm -rf "$examples"' EXIT
mkdir -p "$examples/.git" "$examples/.github/workflows"
ln -s "$PWD/action.yml" "$PWD/dist" "$examples"

# A block with `jobs:` is a whole workflow. Blank lines before it keep the page's line numbers.
awk -v into="$examples/.github/workflows" '
  /^```ya?ml$/ { inside = 1; whole = 0; start = FNR; text = ""; next }
  inside && /^```$/ {
    inside = 0
    if (!whole) next
    page = FILENAME
    gsub("/", "-", page)
    file = into "/" page "-" start ".yml"
    for (line = 0; line < start; line++) print "" > file
    printf "%s", text > file
    close(file)
  }
  inside {
    if (/^jobs:/) whole = 1
    sub(/OWNER\/placard@COMMIT/, "./")
    text = text $0 "\n"
  }
' README.md docs/*.md
cd "$examples"
actionlint
