#!/usr/bin/env bash
# The sources compile for a CPU that has no TSC, and its stack switch works under an emulator.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

# These are this machine's PHP headers. Both platforms are 64-bit little-endian Linux, and the code that depends on the
# CPU asks the compiler, not php_config.h.
compile_strictly aarch64-linux-gnu-gcc -O0

mkdir -p .build
aarch64-linux-gnu-gcc "${c_flags[@]}" "${strict_flags[@]}" -static -o .build/stack-switch \
	tests/build/stack_switch.c src/platform/stack.c
qemu-aarch64 .build/stack-switch || die "the stack switch failed with status $?"
