#!/usr/bin/env bash
# src/platform/ compiles for Windows, with a stand-in for PHP's headers, and defines there all that it declares.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

need_commands x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32

objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT
cd "$objects" || exit
printf '%s\n' "$root"/src/platform/*.c |
	xargs -d '\n' -n 1 -P "$cores" x86_64-w64-mingw32-gcc -I"$root" -I"$root/tools/windows" "${strict_flags[@]}" -c

declared=$(sed -nE '/^#(ifdef __linux__|ifndef _WIN32)/,/^#endif/d; /^(static|typedef) /d
	s/^[a-z][a-z0-9_ ]*[ *](xprof_[a-z0-9_]+)\(.*/\1/p' "$root"/src/platform/*.h)
defined=$(x86_64-w64-mingw32-nm --defined-only ./*.o | awk '$2 == "T" { print $3 }')
absent=$(comm -23 <(sort <<<"$declared") <(sort <<<"$defined"))
[[ -n $declared && -z $absent ]] || die "Windows has no definition of: $absent"
