# shellcheck shell=bash
# PHP builds other than the system's, kept in the cache.

# The oldest and the newest supported version; the system's PHP lies between them.
conda_versions=(8.1 8.5)

# need_php NAME: sets $php_prefix to an installation of PHP. NAME is one of $conda_versions, or `zts`.
need_php() {
	if [[ $1 == zts ]]; then
		cached php-zts build_zts_php
	else
		cached "php-$1" install_conda_php "$1"
	fi
	php_prefix=$cache/php-$1/prefix
}

install_conda_php() {
	command -v micromamba >/dev/null || die "PHP $1 comes from conda-forge; please install micromamba"
	say "Installing PHP $1 from conda-forge into $PWD"
	quietly micromamba create --yes --prefix "$PWD/prefix" --channel conda-forge "php=$1"
}

# A debug build checks the engine's assertions and reports what a request leaks from the Zend heap.
build_zts_php() {
	local prefix=$PWD/prefix
	need_packages build-essential pkg-config xz-utils zlib1g-dev
	say "Building a thread-safe debug PHP in $PWD; this takes a few minutes, once"
	mkdir source
	(
		cd source || exit
		download_debian_source php8.2
		tar --extract --strip-components=1 --file php8.2_*.orig.tar.xz
		quietly ./configure --prefix="$prefix" --disable-all --disable-phpdbg --enable-zts --enable-debug --enable-embed \
			--enable-opcache --enable-pcntl --enable-posix --enable-ctype --enable-tokenizer --with-zlib
		quietly make -j"$cores"
		quietly make install
	)
	rm -rf source
}

# Few systems list source repositories, so this makes a private list from the binary ones and leaves theirs alone.
download_debian_source() {
	local version apt=(-o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/none"
		-o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
	mkdir -p apt/none apt/lists/partial
	refresh_packages
	# shellcheck disable=SC2016 # apt expands these
	apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >apt/sources.list
	quietly apt-get "${apt[@]}" update
	# A mirror may list a version whose files it does not have.
	for version in $(apt-cache "${apt[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
		if apt-get "${apt[@]}" source --download-only --only-source "$1=$version" >>apt/log 2>&1; then
			return
		fi
		rm -f "$1"_*
	done
	cat apt/log >&2
	die "no listed version of Debian's $1 source package could be downloaded"
}
