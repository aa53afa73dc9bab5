#!/usr/bin/env bash
# fuzz-scanners [SEED [COUNT]]: normalise random statements and URLs under the sanitizers, and look for their secrets
source "$(dirname "$0")/lib.sh"

pick_seeds 1000000 "$@"

# The scanners need PHP's headers and none of its code. Outside PHP no NUL follows a text to hide a read past its end.
need_toolchain
use_headers_of php-config
mkdir -p "$root/.build"
cd "$root" || exit
cc "${c_flags[@]}" "${strict_flags[@]}" -g -fsanitize=address,undefined -fno-sanitize-recover=all \
	-o .build/fuzz-scanners tests/fuzz/scanners.c src/scrub/*.c src/base/text.c

.build/fuzz-scanners "$first" "$count"
