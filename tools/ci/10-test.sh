#!/usr/bin/env bash
# The phpt tests as a user runs them, with the other profilers at hand for the coexistence tests.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_peers
./dev test
