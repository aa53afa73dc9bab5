#!/usr/bin/env bash
# ci [--full] [STEP...]: run the tests, the linters and every slower check
source "$(dirname "$0")/lib.sh"

if [[ ${1:-} == --full ]]; then
	export XPROF_CI_FULL=1
	shift
fi

if (($# == 0)); then
	rm -f "$passed_tests"
	# Installing the development files can upgrade PHP itself, which must not happen under a running step.
	need_toolchain
	# If this fails, the step that needs that PHP tries again and shows why.
	in_background need_every_php &>/dev/null
fi
run_steps tools/ci "$@"
