#!/bin/sh
# Makes triage's three models again from the examples. See README.md.
set -eu
cd "$(dirname "$0")/.."
for kind in english multilingual; do
    uv run --no-project --with torch --with transformers training/triage.py "$kind"
done
uv run --with scikit-learn training/panel.py
