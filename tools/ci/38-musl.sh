#!/usr/bin/env bash
# The sources compile against musl, the C library of Alpine Linux. PHP's headers are this machine's.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands musl-gcc:musl-tools

use_headers_of php-config
# What differs is in the library's headers, so the optimiser has nothing to add.
compile_strictly musl-gcc -O0
