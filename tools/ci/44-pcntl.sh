#!/usr/bin/env bash
# PHP's own tests of forks and signals, with an automatic profile on.
source "$(dirname "$0")/../lib.sh"

build_default
# A lost signal shows as a hang. The longest of the tests takes a few seconds.
export TEST_TIMEOUT=15
compare_php_tests ext/pcntl/tests
