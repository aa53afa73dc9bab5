#!/usr/bin/env bash
# package.xml lists the files that are here, and has the extension's version.
source "$(dirname "$0")/../lib.sh"

./dev manifest --check
