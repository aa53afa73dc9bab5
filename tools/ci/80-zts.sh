#!/usr/bin/env bash
# The suite on a thread-safe debug PHP, with the host that tests/threads needs.
source "$(dirname "$0")/../lib.sh"

build_for zts

export XPROF_TEST_THREAD_HOST=$build_dir/.build/thread-host
cc "${c_flags[@]}" "${strict_flags[@]}" -g -pthread -o "$XPROF_TEST_THREAD_HOST" tests/threads/host.c \
	-L"$php_prefix/lib" -Wl,-rpath,"$php_prefix/lib" -lphp

spare_command_tests
# Swapping the proxies in and out is a race between threads, so this build has only the observer.
run_suite observer/{off,on,jit}
