#!/bin/sh
# Makes every adapter that Casework ships again, from the examples. See README.md.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
train() { uv run --no-project --with torch --with transformers "$@"; }

train training/triage.py english
train training/triage.py multilingual
uv run --with scikit-learn training/keywords.py
train training/naming.py
uv run training/passages.py > "$work/examples.jsonl"
train training/reader.py "$work/examples.jsonl"
uv run training/health.py
