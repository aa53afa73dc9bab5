# shellcheck shell=bash
# PHP builds other than the system's, kept in the cache.

# The oldest supported version, the most used and the newest.
other_versions=(8.1 8.4 8.5)

# need_php NAME: sets $php_prefix to an installation of PHP. NAME is one of $other_versions, or `zts`.
need_php() {
	case $1 in
		# A debug build checks the engine's assertions and reports what a request leaks from the Zend heap.
		zts) cached php-zts build_debian_php 8.2 bookworm --enable-zts --enable-debug --enable-embed ;;
		# conda-forge may not serve this one. -O1 is for a shorter build.
		8.4) cached php-8.4 build_debian_php 8.4 trixie --enable-pdo --with-{sqlite3,pdo-sqlite} CFLAGS=-O1 ;;
		*) cached "php-$1" install_from_conda "php=$1" ;;
	esac
	php_prefix=$cache/php-$1/prefix
}

# build_debian_php VERSION SUITE [CONFIGURE_ARGUMENT…]: builds ./prefix from the upstream source in that Debian release.
build_debian_php() {
	local prefix=$PWD/prefix
	need_packages build-essential pkg-config xz-utils zlib1g-dev libsqlite3-dev
	say "Building PHP $1 in $PWD; this takes a few minutes, once"
	mkdir source
	(
		cd source || exit
		download_debian_source "php$1" "$2"
		tar --extract --strip-components=1 --file "php$1"_*.orig.tar.xz
		quietly ./configure --prefix="$prefix" --disable-all --disable-{cgi,phpdbg} \
			--enable-{opcache,pcntl,posix,ctype,tokenizer} --with-zlib "${@:3}"
		quietly make -j"$cores"
		quietly make install
	)
	rm -rf source
}
