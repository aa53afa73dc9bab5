#!/usr/bin/env bash
# A folder of src/ or cli/ depends only on those before it in its list, so no two depend on each other.
source "$(dirname "$0")/../lib.sh"

layers='base platform profile scrub record format format/native format/import format/export engine
	probes probes/rules probes/io probes/sampler probes/collector probes/heap probes/holders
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
	# The build by phpize does not put php.h before each file, as ./dev does.
	FNR == 1 { has_php = 0 }
	/^#[ \t]*include "/ && !has_php++ && $2 !~ /^(src\/|php_xprof)/ { fail("include a header of xprof first") }
	/^#[ \t]*include "src\// && rank_of($2) > rank_of(FILENAME) { fail($2 " is in a later layer") }
	END { exit failed }' || status=1

# The files directly in cli/ tie the folders together, and any folder may use them; but Analysis loads no files.
layers='Text Source Analysis Terminal Input Process Run Attach View Report Doctor Push Serve Command'

# shellcheck disable=SC2016 # awk expands it
project_files 'cli/*/*.php' | xargs -d '\n' awk -v layers="$layers" '
	function fail(reason) {
		print FILENAME ":" FNR ": " reason
		failed = 1
	}
	BEGIN { for (i = split(layers, names, " "); i; i--) rank[names[i]] = i }
	FNR == 1 {
		split(FILENAME, path, "/")
		if (!rank[path[2]]) fail("its folder is not listed in tools/lint/layers.sh")
	}
	match($0, /Xprof\\Cli\\[A-Za-z]+/) {
		used = substr($0, RSTART + 10, RLENGTH - 10)
		if (rank[used] > rank[path[2]]) fail(used " is in a later layer")
		if (path[2] == "Analysis" && used ~ /^(Loader|Headers|LeftOut)$/) fail("Analysis is given its profiles")
	}
	END { exit failed }' && exit "${status:-0}"
