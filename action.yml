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
    description: The revision to compare with. On a pull request the default is its base branch. Without either, there is no comparison, and old findings count too.
    default: ""
  max-warnings:
    description: Fail when there are more new warnings than this. By default only errors fail.
    default: ""
  comment:
    description: 'Set to true to keep one pull-request comment up to date. It needs the permission "pull-requests: write".'
    default: "false"
  token:
    description: The token for the comment.
    default: ${{ github.token }}

outputs:
  report:
    description: The path of the report as Markdown, cut to fit a comment. Empty if there is no comparison.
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
        OMA_COMMENT: ${{ inputs.comment }}
        OMA_TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
