#!/usr/bin/env bash
# The arginfo header is what the stub generates.
source "$(dirname "$0")/../lib.sh"

./dev stubs --check
