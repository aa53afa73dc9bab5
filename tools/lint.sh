#!/usr/bin/env bash
# lint [NAME...]: run the linters
source "$(dirname "$0")/lib.sh"

run_steps tools/lint "$@"
