#!/usr/bin/env bash
# The suite on the system's PHP, under both hooks, with opcache off, on and with the JIT.
source "$(dirname "$0")/../lib.sh"

build_default
need_peers
# The `test` step has run the rest on this build, and the `io` step runs tests/io under every set-up.
mapfile -t tests < <(setup_tests ':!tests/io')
run_setups "${all_setups[@]}" -- "${tests[@]}"
