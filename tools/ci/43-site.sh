#!/usr/bin/env bash
# Automatic profiles of a real site under PHP-FPM and nginx, and xprof beside a module named xhprof.
source "$(dirname "$0")/../lib.sh"

build_default
need_site
need_laravel
need_browser

use_headers_of "$php_config"
export XPROF_TEST_XHPROF=$build_dir/.build/stand-in.so
cc "${c_flags[@]}" "${strict_flags[@]}" -shared -fPIC -o "$XPROF_TEST_XHPROF" tests/xhprof/stand_in.c

run_phpt tests/site tests/xhprof/real-xhprof.phpt
