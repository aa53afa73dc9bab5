#!/usr/bin/env bash
# ci [STEP...]: run the tests, the linters and every slower check
source "$(dirname "$0")/lib.sh"

(($#)) || rm -f "$passed_tests"
run_steps tools/ci "$@"
