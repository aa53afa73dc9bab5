#!/usr/bin/env bash
# The sources compile against musl, the C library of Alpine Linux. PHP's headers are this machine's.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands musl-gcc:musl-tools

# musl-gcc sees none of the system's headers, and is to get only these.
need_packages zlib1g-dev
mkdir -p .build/zlib
dpkg --listfiles zlib1g-dev | grep '^/usr/include/.*\.h$' | xargs cp --target-directory=.build/zlib
# What differs is in the library's headers, so the optimiser has nothing to add.
compile_strictly musl-gcc -O0 -isystem .build/zlib
