name: OMA Triggers
description: Check Claude Code keyword triggers, and show what a pull request does to routing.
branding:
  icon: git-pull-request
  color: orange

inputs:
  project:
    description: The project's folder, from the root of the repository.
    default: .
  base:
    description: The revision to compare with. On a pull request the default is its base branch. Without either, there is no comparison.
    default: ""
  max-warnings:
    description: Fail when there are more warnings than this. By default only errors fail.
    default: ""

outputs:
  report:
    description: The path of the comparison as Markdown, ready to be a pull-request comment. Empty if there is none.
    value: ${{ steps.review.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build oma-triggers
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build
    - name: Review triggers
      id: review
      shell: bash
      # Inputs go through the environment, where the shell does not read them as code.
      env:
        OMA_PROJECT: ${{ inputs.project }}
        OMA_BASE: ${{ inputs.base }}
        OMA_MAX_WARNINGS: ${{ inputs.max-warnings }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
