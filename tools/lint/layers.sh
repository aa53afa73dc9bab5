#!/usr/bin/env bash
# A folder of src/ includes only those before it in this list, so no two depend on each other.
source "$(dirname "$0")/../lib.sh"

layers='base platform profile scrub record format format/native format/import format/export engine
	probes probes/io probes/rules probes/sampler probes/collector probes/heap probes/holders
	spool request process php xhprof'

# shellcheck disable=SC2016 # awk expands it
project_files 'src/*.[ch]' 'src/*.re' | xargs -d '\n' awk -F'"' -v layers="${layers//$'\n'/ }" '
	function rank_of(path) {
		sub(/^src\//, "", path)
		sub(/\/[^\/]*$/, "", path)
		return rank[path]
	}
	function fail(reason) {
		print FILENAME ":" FNR ": " reason
		failed = 1
	}
	BEGIN { for (i = split(layers, names, " "); i; i--) rank[names[i]] = i }
	FNR == 1 && !rank_of(FILENAME) { fail("its folder is not listed in tools/lint/layers.sh") }
	/^#[ \t]*include "src\// && rank_of($2) > rank_of(FILENAME) { fail($2 " is in a later layer") }
	END { exit failed }'
