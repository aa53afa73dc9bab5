# shellcheck shell=bash
# Getting system packages. Names are Debian's.

as_root() {
	if ((EUID == 0)); then
		"$@"
	else
		sudo "$@"
	fi
}

has_apt() {
	command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Refreshes apt's lists, once for this script and those it starts.
refresh_packages() {
	[[ -z ${XPROF_APT_IS_FRESH:-} ]] || return 0
	# One unreachable third-party source fails the whole update, although the lists that matter arrived.
	quietly as_root apt-get update || say "Going on with the package lists at hand."
	export XPROF_APT_IS_FRESH=1
}

# need_packages PACKAGE…: installs those that are missing. Without apt it can only name them.
need_packages() {
	local package missing=()
	if ! has_apt; then
		say "This needs what Debian calls: $*"
		return
	fi
	for package; do
		[[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0

	say "Installing with apt-get: ${missing[*]}"
	((EUID == 0)) || command -v sudo >/dev/null || die "there is no sudo here; as root, run: apt-get install ${missing[*]}"
	refresh_packages
	quietly as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# need_commands COMMAND[:PACKAGE]…: the same, but a command on PATH will do, wherever it came from.
need_commands() {
	local need missing=()
	for need; do
		command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
	done
	((${#missing[@]})) || return 0
	has_apt || die "please install what Debian calls: ${missing[*]}"
	need_packages "${missing[@]}"
}

# Exports XPROF_TEST_PEERS, a folder with Debian's xdebug.so, excimer.so and tideways_xhprof.so for the default PHP.
# They are unpacked, not installed: an installed one switches itself on for every PHP on the machine.
need_peers() {
	local name
	name=peers-$(basename "$(php-config --extension-dir)")
	cached "$name" unpack_peers
	export XPROF_TEST_PEERS=$cache/$name
}

unpack_peers() {
	local version
	version=$(php-config --version | cut -d. -f1,2)
	unpack_packages "php$version-xdebug" "php$version-tideways" php-excimer
	cp "unpacked$(php-config --extension-dir)"/{xdebug,excimer,tideways_xhprof}.so .
	rm -r unpacked
}

# unpack_packages PACKAGE…: puts their files in ./unpacked, and runs none of their scripts.
unpack_packages() {
	local package
	has_apt || die "this needs Debian's $*, and there is no apt here"
	say "Unpacking $* into $PWD"
	refresh_packages
	quietly apt-get download "$@"
	for package in *.deb; do
		dpkg -x "$package" unpacked
	done
	rm ./*.deb
}
