# shellcheck shell=bash
# Real sites: Debian's PHP-FPM, nginx, DokuWiki and MediaWiki, and a Laravel shop. tools/site/Site.php starts them.

# Exports XPROF_TEST_SITE, a folder with `php-fpm`, `php-cgi`, `nginx`, the application in `wiki` and its `conf`.
# They are unpacked, not installed: installing them would start system services.
need_site() {
	local name
	name=site-$(php-config --version)
	need_packages libacl1 libapparmor1 libsystemd0 php-geshi php-phpseclib php-mbstring php-xml
	need_commands setpriv:util-linux
	cached "$name" unpack_site
	export XPROF_TEST_SITE=$cache/$name
}

unpack_site() {
	unpack_packages "$(debian_php)"-{fpm,cgi} nginx dokuwiki
	mv unpacked/usr/sbin/php-fpm* php-fpm
	mv unpacked/usr/bin/php-cgi* php-cgi
	mv unpacked/usr/sbin/nginx nginx
	mv unpacked/usr/share/dokuwiki wiki
	mv unpacked/etc/dokuwiki conf

	# The package spreads DokuWiki over /etc and /var. Here each site names its own configuration.
	find wiki conf -type l -lname '/*' -delete
	mv unpacked/var/lib/dokuwiki/lib/* wiki/lib/
	# shellcheck disable=SC2016 # PHP's variable
	echo '<?php defined("DOKU_CONF") || define("DOKU_CONF", $_SERVER["DOKU_CONF"]);' >wiki/inc/preload.php
	rm -r unpacked
}

# Exports XPROF_TEST_MEDIAWIKI, a folder with Debian's MediaWiki in `wiki`, installed on SQLite.
need_mediawiki() {
	need_extensions sqlite3 intl mbstring xml
	cached_for mediawiki tools/site/mediawiki-settings.php install_mediawiki
	export XPROF_TEST_MEDIAWIKI=$cached_dir
}

install_mediawiki() {
	unpack_packages mediawiki mediawiki-classes
	mv unpacked/usr/share/mediawiki wiki
	rm -r unpacked
	find wiki -type l -lname '/*' -delete
	mkdir data cache wiki/images wiki/extensions
	quietly php -d allow_url_fopen=0 wiki/maintenance/install.php --dbtype sqlite --dbpath "$PWD/data" \
		--server http://www --scriptpath '' --skins Vector --pass "$(random_key)" Orchard Admin
	echo "require '$PWD/mediawiki-settings.php';" >>wiki/LocalSettings.php
	quietly php wiki/maintenance/rebuildLocalisationCache.php --lang en
}

# cached_application NAME: runs install_NAME in a copy of tools/site/NAME, and anew when that changes. Sets $cached_dir.
cached_application() {
	local name
	name=$1-$(project_files "tools/site/$1" | (cd "$root" && xargs -d '\n' cat) | cksum | cut -d' ' -f1)
	cached "$name" install_application "$1"
	cached_dir=$cache/$name
}

install_application() {
	say "Installing tools/site/$1 into $PWD"
	cp -r "$root/tools/site/$1/." .
	"install_$1"
}

# Exports XPROF_TEST_LARAVEL, a copy of tools/site/laravel that is deployed for production.
need_laravel() {
	need_extensions sqlite3 mbstring xml
	cached_application laravel
	export XPROF_TEST_LARAVEL=$cached_dir
}

install_laravel() {
	mkdir -p bootstrap/cache config database storage/framework/{cache,views}
	touch database/database.sqlite
	cat production.env - <<<"APP_KEY=base64:$(random_key)" >.env
	install_composer_packages
	quietly php install.php
}

random_key() {
	head -c 32 /dev/urandom | base64
}

# with_applications SCRIPT OPTION…: runs a benchmark of requests. WordPress's database runs unless --apps leaves it out.
with_applications() {
	need_site
	need_mediawiki
	need_laravel
	need_symfony
	need_commands taskset:util-linux
	if [[ " $* " =~ \ --apps=([^ ]*) && ${BASH_REMATCH[1]} != *wordpress* ]]; then
		"$TEST_PHP_EXECUTABLE" "$@"
	else
		in_wordpress "$TEST_PHP_EXECUTABLE" "$@"
	fi
}
