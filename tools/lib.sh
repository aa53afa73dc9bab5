# shellcheck shell=bash
# What every script behind ./dev shares. Source it first; it leaves the working directory alone.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/xprof
cores=$(getconf _NPROCESSORS_ONLN)

say() {
	printf '%s\n' "$*" >&2
}

die() {
	say "dev: $*"
	exit 1
}

# quietly COMMAND…: shows the command's output only if it fails.
quietly() {
	local output status=0
	output=$("$@" 2>&1 </dev/null) || status=$?
	if ((status)); then
		say "$output"
		say "dev: '$*' ended with status $status"
	fi
	return "$status"
}

# cached NAME COMMAND…: fills $cache/NAME by running COMMAND in it, unless an earlier run got to the end.
# Checkouts share the cache, hence the lock. Call it as a statement: a condition would turn `set -e` off inside.
cached() {
	local dir=$cache/$1
	shift
	mkdir -p "$cache"
	(
		flock 9
		[[ ! -e $dir.complete || ! -d $dir ]] || exit 0
		rm -rf "$dir" "$dir.complete"
		mkdir "$dir"
		cd "$dir"
		"$@"
		touch "$dir.complete"
	) 9>"$dir.lock"
}

# cached_for NAME FILE COMMAND…: the same, with a copy of FILE in the folder, and anew when FILE changes. Sets $cached_dir.
cached_for() {
	local name
	name=$1-$(cksum <"$root/$2" | cut -d' ' -f1)
	cached "$name" with_copy_of "${@:2}"
	cached_dir=$cache/$name
}

with_copy_of() {
	cp "$root/$1" .
	"${@:2}"
}

xprof_version() {
	sed -n 's/^#define PHP_XPROF_VERSION "\(.*\)"$/\1/p' "$root/php_xprof.h" | grep . ||
		die "php_xprof.h does not define PHP_XPROF_VERSION"
}

# Whether this is `./dev ci --full`, which leaves nothing out to save time.
is_full_run() {
	[[ -n ${XPROF_CI_FULL:-} ]]
}

# pick_seeds USUAL_COUNT [SEED [COUNT]]: sets $first and $count for a random test, and prints them.
pick_seeds() {
	first=${2:-$((RANDOM * 32768))} count=${3:-$1}
	[[ $first =~ ^(0|[1-9][0-9]*)$ && $count =~ ^[1-9][0-9]*$ ]] || die "the seed and the count are whole numbers"
	echo "Seeds $first to $((first + count - 1))"
}

# project_files PATHSPEC…: the files that git tracks or would add, relative to the root, one a line.
project_files() {
	local file
	git -C "$root" -c core.quotePath=off ls-files --cached --others --exclude-standard -- "$@" | LC_ALL=C sort -u |
		while IFS= read -r file; do
			# What run-tests.php writes beside a test while it runs.
			[[ ! $file =~ ^(tests/[^.]+|tools/setup)\.((skip\.|clean\.)?php|sh|diff|exp|log|out|mem|post)$ ||
				! -f $root/${BASH_REMATCH[1]}.phpt ]] || continue
			[[ ! -f $root/$file ]] || printf '%s\n' "$file"
		done
}

# scripts_for PATTERN: the project's files whose #! line matches the extended regular expression.
scripts_for() {
	# shellcheck disable=SC2016 # awk expands it
	project_files . | (cd "$root" && xargs -d '\n' awk -v line="^#!.*$1" '$0 ~ line { print FILENAME } { nextfile }')
}

# update_generated FILE COMMAND [--check]: makes FILE equal to standard input, or with --check only demands that it is.
update_generated() {
	local content
	content=$(cat)
	[[ ! -f $root/$1 || $(<"$root/$1") != "$content" ]] || return 0
	case ${3:-} in
		'') printf '%s\n' "$content" >"$root/$1" ;;
		--check) die "$1 is out of date; run ./dev $2" ;;
		*) die "$2 takes no option but --check" ;;
	esac
}

source "$root/tools/lib/packages.sh"
source "$root/tools/lib/steps.sh"
source "$root/tools/lib/build.sh"
source "$root/tools/lib/phpt.sh"
source "$root/tools/lib/matrix.sh"
source "$root/tools/lib/phps.sh"
source "$root/tools/lib/php_tests.sh"
source "$root/tools/lib/node.sh"
source "$root/tools/lib/site.sh"
source "$root/tools/lib/samples.sh"
