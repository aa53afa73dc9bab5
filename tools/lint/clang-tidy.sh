#!/usr/bin/env bash
# C passes the checks in .clang-tidy.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands clang-tidy
use_headers_of php-config

# tidy FLAG…: checks the files named on standard input.
tidy() {
	xargs -d '\n' -P "$cores" -I{} clang-tidy --quiet {} -- "${c_flags[@]}" "$@" 2>&1 |
		sed -E '/^[0-9]+ warnings? generated\.$/d'
}

project_files '*.c' ':!tests/threads' ':!*_scanner.c' | tidy
project_files 'tests/threads/*.c' | tidy -DZTS=1
