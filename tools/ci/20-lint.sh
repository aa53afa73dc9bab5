#!/usr/bin/env bash
# Every linter.
source "$(dirname "$0")/../lib.sh"

./dev lint
