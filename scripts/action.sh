#!/usr/bin/env bash
# The GitHub Action's step. Its work is in cli/action/.
exec node "$GITHUB_ACTION_PATH/dist/cli.js" github-action
