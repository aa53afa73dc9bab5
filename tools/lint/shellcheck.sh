#!/usr/bin/env bash
# Shell scripts pass ShellCheck.
source "$(dirname "$0")/../lib.sh"

need_commands shellcheck
# The library's parts make sense only together, and some of its variables are for others to read.
shellcheck --check-sourced --exclude=SC2034 tools/lib.sh

# Reading the library again takes a second for each script, so they are checked beside a list of its variables.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mapfile -t scripts < <({ project_files '*.sh' && scripts_for '[/ ](ba)?sh$'; } | grep -vE '^tools/lib[./]' | sort -u)
cp --parents .shellcheckrc "${scripts[@]}" "$copy"
# shellcheck disable=SC2016 # for the generated script
{
	echo 'set -euo pipefail'
	grep -vhE '^\s*(local |#)' tools/lib.sh tools/lib/*.sh | grep -oP '(^|\s)\K\w+=\(?|mapfile -t \K\w+' | sort -u |
		sed -E 's/^\w+$/&=(/; s/\($/()/; s/=$/=$1/; s/^/export /'
} >"$copy/tools/lib.sh"
(cd "$copy" && printf '%s\n' "${scripts[@]}" | xargs -d '\n' -n 8 -P "$cores" shellcheck)
