#!/usr/bin/env bash
# Every linter.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

./dev lint
