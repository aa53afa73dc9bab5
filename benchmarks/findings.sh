#!/usr/bin/env bash
# Whether the findings' remedies save what they promise, in real applications.
source "$(dirname "$0")/../tools/lib.sh"

with_faults measure.php "$@"
