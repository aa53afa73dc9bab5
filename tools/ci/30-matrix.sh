#!/usr/bin/env bash
# The suite on the system's PHP, under both hooks, with opcache off, on and with the JIT.
source "$(dirname "$0")/../lib.sh"

build_default
need_peers
run_setups "${all_setups[@]}"
