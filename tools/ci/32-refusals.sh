#!/usr/bin/env bash
# What xprof refuses in a PHP that is newer than it knows, or has a faulty VM. The newest PHP here pretends to be those.
source "$(dirname "$0")/../lib.sh"

name=php-${other_versions[-1]}
compile_for "${other_versions[-1]}"
library=$root/.build/objects/$name/pretending.so
make_target "${library#"$root"/}" "$name" "${CC:-cc}" "${strict_flags[@]}"
use_library_in_copy pretending

export XPROF_TEST_PRETENDS=1
run_phpt tests/refusals
expect_no_skips
