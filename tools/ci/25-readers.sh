#!/usr/bin/env bash
# Each export goes to a reader that others wrote.
source "$(dirname "$0")/../lib.sh"

need_commands go:golang-go callgrind_annotate:valgrind dot:graphviz node:nodejs npm
need_packages libdevel-nytprof-perl
cached_for readers tests/format/readers/package.json quietly npm install --ignore-scripts --no-audit --no-fund
export XPROF_TEST_NODE_MODULES=$cached_dir/node_modules

build_default
run_phpt tests/format/readers
expect_no_skips
