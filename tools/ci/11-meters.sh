#!/usr/bin/env bash
# The meters split time into CPU time and waiting as they should, on clocks that tests/build/meters.c controls.
source "$(dirname "$0")/../lib.sh"

need_toolchain
use_headers_of php-config
mkdir -p .build
cc "${c_flags[@]}" "${strict_flags[@]}" -o .build/meters tests/build/meters.c src/record/meters.c
.build/meters
