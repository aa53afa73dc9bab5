#!/usr/bin/env bash
# Shell scripts pass ShellCheck.
source "$(dirname "$0")/../lib.sh"

need_commands shellcheck
# The library's parts make sense only together, and some of its variables are for others to read.
shellcheck --check-sourced --exclude=SC2034 tools/lib.sh
{ project_files '*.sh' && scripts_for '[/ ](ba)?sh$'; } | grep -vE '^tools/lib[./]' | sort -u |
	xargs -d '\n' -n 8 -P "$cores" shellcheck
