#!/usr/bin/env bash
# C passes the checks in .clang-tidy.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands clang-tidy
use_headers_of php-config
# By default the analyser follows a loop over a hash table for seconds, and takes a quarter of CI's time in all.
c_flags+=(-Xclang -analyzer-config -Xclang max-nodes=15000)

# A file takes seconds, so one that has passed is checked again only when it, a header, a tool or this script changes.
common=$({
	clang-tidy --version
	php-config --version
	project_files '*.h' .clang-tidy tools/lint/clang-tidy.sh tools/lib/build.sh | xargs -d '\n' sha256sum
} | sha256sum)
mkdir -p "$cache/clang-tidy"

# tidy FLAG…: checks the files named on standard input.
tidy() {
	local file mark
	# shellcheck disable=SC2016 # the inner shell expands them
	while IFS= read -r file; do
		mark=$cache/clang-tidy/$(cat - "$file" <<<"$common $file" | sha256sum | cut -c -32)
		[[ -e $mark ]] || printf '%s\n' "$mark" "$file"
	done | xargs -r -d '\n' -n 2 -P "$cores" bash -c 'clang-tidy --quiet "${@: -1}" -- "${@:1:$#-2}" && touch "${@: -2:1}"' \
		tidy "${c_flags[@]}" "$@" 2>&1 | sed -E '/^[0-9]+ warnings? generated\.$/d'
}
project_files '*.c' ':!tests/threads' ':!*_scanner.c' | tidy
project_files 'tests/threads/*.c' | tidy -DZTS=1
