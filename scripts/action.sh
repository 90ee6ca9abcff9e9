#!/usr/bin/env bash
# The GitHub Action's work. Every part runs even if an earlier one fails, so one run shows all that is wrong.
set -euo pipefail

scratch=$(mktemp -d "$RUNNER_TEMP/oma-triggers.XXXXXX")
failed=0

oma() {
  node "$GITHUB_ACTION_PATH/dist/cli.js" "$1" --project "$OMA_PROJECT" "${@:2}" 2>>"$scratch/log" || failed=1
}

oma check --format github ${OMA_MAX_WARNINGS:+--max-warnings "$OMA_MAX_WARNINGS"}

if [[ -e $OMA_PROJECT/.omao/triggers.test.yaml || -e $OMA_PROJECT/.omao/triggers.test.yml ]]; then
  oma test --format github
fi

base=${OMA_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}
if [[ -n $base ]]; then
  oma diff --format markdown -- "$base...HEAD" >"$scratch/report.md"
fi
if [[ -s $scratch/report.md ]]; then
  cat "$scratch/report.md" >>"$GITHUB_STEP_SUMMARY"
  echo "report=$scratch/report.md" >>"$GITHUB_OUTPUT"
fi

# These messages name the repository's files and branches, which the runner must not take for its own commands.
if [[ -s $scratch/log ]]; then
  token=$(node -p 'crypto.randomUUID()')
  echo "::stop-commands::$token"
  cat "$scratch/log"
  echo "::$token::"
fi

exit "$failed"
