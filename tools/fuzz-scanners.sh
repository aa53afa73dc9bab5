#!/usr/bin/env bash
# fuzz-scanners [SEED [COUNT]]: normalise random statements and URLs under the sanitizers, and look for their secrets
source "$(dirname "$0")/lib.sh"

first=${1:-$((RANDOM * 32768))} count=${2:-1000000}
[[ $first =~ ^(0|[1-9][0-9]*)$ && $count =~ ^[1-9][0-9]*$ ]] || die "the seed and the count are whole numbers"

# The scanners need PHP's headers and none of its code. Outside PHP no NUL follows a text to hide a read past its end.
need_toolchain
use_headers_of php-config
mkdir -p "$root/.build"
cd "$root" || exit
cc "${c_flags[@]}" "${strict_flags[@]}" -g -fsanitize=address,undefined -fno-sanitize-recover=all \
	-o .build/fuzz-scanners tests/fuzz/scanners.c src/record/{sql,sql_scanner,url}.c

echo "Seeds $first to $((first + count - 1))"
.build/fuzz-scanners "$first" "$count"
