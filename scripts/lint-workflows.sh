#!/usr/bin/env bash
# Runs actionlint on the workflows, after installing it from conda-forge or with Go if it is not on PATH.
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
