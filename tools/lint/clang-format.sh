#!/usr/bin/env bash
# C is laid out as .clang-format says. To mend a file: clang-format -i FILE.
source "$(dirname "$0")/../lib.sh"

need_commands clang-format
project_files '*.c' '*.h' ':!*_arginfo.h' ':!*_scanner.c' | xargs -d '\n' clang-format --dry-run --Werror
