#!/usr/bin/env bash
# C passes the checks in .clang-tidy.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands clang-tidy
use_headers_of php-config
project_files '*.c' | xargs -d '\n' -P "$cores" -I{} clang-tidy --quiet {} -- "${c_flags[@]}" 2>&1 |
	sed -E '/^[0-9]+ warnings? generated\.$/d'
