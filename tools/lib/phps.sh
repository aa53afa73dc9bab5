# shellcheck shell=bash
# PHP builds other than the system's, kept in the cache.

# The oldest supported version, and each one since the system's that Debian or conda-forge has.
other_versions=(8.1 8.4 8.5 8.6)

# need_php NAME: sets $php_prefix to an installation of PHP. NAME is one of $other_versions, or `zts`.
need_php() {
	case $1 in
		# A debug build checks the engine's assertions and reports what a request leaks from the Zend heap.
		zts) cached php-zts build_debian_php 8.2 bookworm --enable-zts --enable-debug --enable-embed CFLAGS=-g1 ;;
		8.1) cached php-8.1 install_from_conda php=8.1.13 ;;
		8.4) cached php-8.4 unpack_debian_php 8.4 trixie ;;
		8.5) cached php-8.5 install_from_conda php=8.5.9 ;;
		8.6) cached php-8.6 unpack_debian_php 8.6 experimental ;;
		*) die "there is no PHP '$1'; there are: ${other_versions[*]} zts" ;;
	esac
	php_prefix=$cache/php-$1/prefix
}

need_every_php() {
	local name
	for name in "${other_versions[@]}" zts; do
		need_php "$name"
	done
}

# unpack_debian_php VERSION SUITE: makes ./prefix from that Debian release's packages, with its own C library.
unpack_debian_php() {
	local apt package script prefix=$PWD/prefix php libraries
	need_commands patchelf
	say "Unpacking Debian's PHP $1 into $PWD"
	use_debian_suite deb "$2"
	quietly apt-get "${apt[@]}" install --yes --download-only --no-install-recommends "php$1"-{cli,sqlite3}
	quietly apt-get "${apt[@]}" download "php$1-dev"
	for package in ./*.deb apt/archives/*.deb; do
		dpkg -x "$package" unpacked
	done
	mv unpacked/usr "$prefix"
	rm -r apt unpacked ./*.deb

	php=$prefix/bin/php libraries=$prefix/lib/$(cc -print-multiarch)
	mv "$php$1" "$php"
	patchelf --set-interpreter "$libraries/$(basename "$(patchelf --print-interpreter "$php")")" "$php"
	patchelf --force-rpath --set-rpath "$libraries" "$php"
	# Extensions are compiled with this system's headers, which may be too old to declare these.
	echo '__SIZE_TYPE__ strlcat(char *, const char *, __SIZE_TYPE__), strlcpy(char *, const char *, __SIZE_TYPE__);' \
		>>"$(echo "$prefix"/include/php/*/main/php_config.h)"
	for script in php-config phpize; do
		mv "$prefix/bin/$script"{"$1",}
		sed -Ei "s|^prefix=.*|prefix='$prefix'|; s|^php_cli_binary=.*|php_cli_binary='$php'|; s|^php_sapis=.*||
			s|^aclocaldir=.*|aclocaldir=/usr/share/aclocal|" "$prefix/bin/$script"
	done
}

# build_debian_php VERSION SUITE [CONFIGURE_ARGUMENT…]: builds ./prefix from the upstream source in that Debian release.
build_debian_php() {
	local prefix=$PWD/prefix
	need_packages build-essential pkg-config xz-utils zlib1g-dev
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
