#!/usr/bin/env bash
# The GitHub Actions workflows pass actionlint, and their scripts ShellCheck.
source "$(dirname "$0")/../lib.sh"

need_commands shellcheck
cached actionlint install_from_conda actionlint=1.7.12
project_files '.github/workflows/*.yml' | xargs -d '\n' "$cache/actionlint/prefix/bin/actionlint"
