#!/usr/bin/env bash
# The GitHub Actions workflows pass actionlint, and their scripts ShellCheck.
source "$(dirname "$0")/../lib.sh"

install_actionlint() {
	command -v micromamba >/dev/null || die "actionlint comes from conda-forge; please install micromamba"
	quietly micromamba create --yes --prefix "$PWD/prefix" --channel conda-forge actionlint
}

need_commands shellcheck
cached actionlint install_actionlint
project_files '.github/workflows/*.yml' | xargs -d '\n' "$cache/actionlint/prefix/bin/actionlint"
