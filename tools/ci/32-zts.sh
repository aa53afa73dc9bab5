#!/usr/bin/env bash
# The suite on a thread-safe debug PHP, with the host that tests/threads needs.
source "$(dirname "$0")/../lib.sh"

need_php zts
build_variant zts "$php_prefix/bin/php-config"

use_headers_of "$php_config"
status=0
compile_strictly cc || status=1

export XPROF_TEST_THREAD_HOST=$build_dir/.build/thread-host
cc "${c_flags[@]}" "${strict_flags[@]}" -g -pthread -o "$XPROF_TEST_THREAD_HOST" tests/threads/host.c \
	-L"$php_prefix/lib" -Wl,-rpath,"$php_prefix/lib" -lphp

# Swapping the proxies in and out is a race between threads, so this build has only the observer.
run_setups observer/{off,on,jit} || status=1
exit "$status"
