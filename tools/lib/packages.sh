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
	mkdir -p "$cache"
	{
		flock 8
		quietly as_root env DEBIAN_FRONTEND=noninteractive \
			apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" 8>&-
	} 8>"$cache/apt.lock"
}

# need_commands COMMAND[:PACKAGE]…: the same, but a command on PATH will do, wherever it came from.
need_commands() {
	local need missing=()
	# A command that another step is installing is on PATH before it works.
	[[ ! -f $cache/apt.lock ]] || flock "$cache/apt.lock" true
	for need; do
		command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
	done
	((${#missing[@]})) || return 0
	has_apt || die "please install what Debian calls: ${missing[*]}"
	need_packages "${missing[@]}"
}

# The default PHP as Debian's packages name it: php8.2.
debian_php() {
	echo "php$(php-config --version | cut -d. -f1,2)"
}

# need_extensions NAME…: for the default PHP.
need_extensions() {
	need_packages "${@/#/$(debian_php)-}"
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
	unpack_packages "$(debian_php)"-{xdebug,tideways} php-excimer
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

# use_debian_suite deb|deb-src SUITE: sets $apt to options for apt that make it see that release, at the mirrors that
# the system uses, with nothing installed. Its lists go to ./apt, and the system's are left alone.
use_debian_suite() {
	apt=(-o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/none"
		-o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::State::status=$PWD/apt/status" -o "Dir::Cache=$PWD/apt")
	has_apt || die "this needs packages of Debian $2, and there is no apt here"
	mkdir -p apt/none apt/{lists,archives}/partial
	touch apt/status
	refresh_packages
	local rename="s/ [a-z]+(-[a-z-]+)? main$/ $2\1 main/p"
	# Experimental is an addition to sid, and neither has suites of updates.
	[[ $2 != experimental ]] || rename='s/ [a-z]+ main$/ sid main/p; s/ sid main$/ experimental main/p'
	apt-get indextargets --format "$1 \$(REPO_URI) \$(RELEASE) main" 'Origin: Debian' |
		sed -En "$rename" | sort -u >apt/sources.list
	[[ -s apt/sources.list ]] || die "this needs packages of Debian $2, and apt lists no mirror of Debian"
	quietly apt-get "${apt[@]}" update || say "Going on with the package lists at hand."
}

# download_debian_source PACKAGE SUITE: puts its files here.
download_debian_source() {
	local version apt
	use_debian_suite deb-src "$2"
	# A mirror may list a version whose files it does not have.
	for version in $(apt-cache "${apt[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
		if apt-get "${apt[@]}" source --download-only --only-source "$1=$version" >>apt/log 2>&1; then
			return
		fi
		rm -f "$1"_*
	done
	[[ ! -f apt/log ]] || cat apt/log >&2
	die "no version of $1 in Debian $2 could be downloaded"
}

# Installs what ./composer.json asks for. It must give the exact version of every package, indirect ones too, so that
# no new release or advisory can break a check. To upgrade, loosen a version or remove a line, and paste what this prints.
install_composer_packages() {
	local unpinned
	need_commands composer unzip
	COMPOSER_ALLOW_SUPERUSER=1 COMPOSER_NO_SECURITY_BLOCKING=1 \
		quietly composer update --no-interaction --no-dev --no-audit --optimize-autoloader
	# shellcheck disable=SC2016 # PHP's variables
	unpinned=$(php -r '$wanted = json_decode(file_get_contents("composer.json"), true)["require"];
		foreach (json_decode(file_get_contents("vendor/composer/installed.json"))->packages as $package) {
			$version = ltrim($package->version, "v");
			echo ($wanted[$package->name] ?? "") === $version ? "" : "\n\"$package->name\": \"$version\",";
		}')
	[[ -z $unpinned ]] || die "composer.json lacks these exact versions: $unpinned"
}

# install_from_conda PACKAGE: into ./prefix.
install_from_conda() {
	command -v micromamba >/dev/null || die "$1 comes from conda-forge; please install micromamba"
	say "Installing $1 from conda-forge into $PWD"
	quietly micromamba create --yes --prefix "$PWD/prefix" --channel conda-forge "$1"
}
