# shellcheck shell=bash
# A real site: Debian's PHP-FPM, nginx and DokuWiki. tools/site/Site.php starts them.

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
