#!/usr/bin/env bash
# The phpt tests as a user runs them, with the extensions at hand that some of them ask for.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_extensions curl sqlite3
need_peers
./dev test
