# shellcheck shell=bash
# The sample applications in tools/site. Each has a page with a slow template or hook, and a query in a loop.

# Exports XPROF_TEST_SYMFONY, a copy of tools/site/symfony with its cache built.
need_symfony() {
	need_extensions sqlite3 mbstring xml
	cached_application symfony
	export XPROF_TEST_SYMFONY=$cached_dir
}

install_symfony() {
	install_composer_packages
	quietly php install.php
}

install_wordpress() {
	unpack_packages wordpress
	rm -r unpacked/usr/share/wordpress/{wp-content,wp-config.php}
	find unpacked -type l -delete
	mv unpacked/usr/share/wordpress/* .
	rm -r unpacked
}

# in_wordpress COMMAND…: runs it in WordPress's folder, while a MariaDB that listens only on a socket holds the blog.
in_wordpress() (
	local folder server tries
	need_extensions mysql
	# Unlike mariadb-server, this package has no service.
	need_packages mariadb-server-core
	cached_application wordpress
	cd "$cached_dir" || exit
	folder=$(mktemp -d)
	export XPROF_TEST_WORDPRESS=$PWD XPROF_TEST_MYSQL_SOCKET=$folder/socket
	/usr/sbin/mariadbd --no-defaults --user="$(id -un)" --datadir="$folder" --socket="$XPROF_TEST_MYSQL_SOCKET" \
		--skip-networking --skip-grant-tables --skip-innodb --default-storage-engine=MyISAM >"$folder/log" 2>&1 &
	server=$!
	# shellcheck disable=SC2064 # the variables are gone by then
	trap "kill $server; wait; rm -rf '$folder'" EXIT
	for ((tries = 0; tries < 300; tries++)); do
		! grep -qs 'ready for connections' "$folder/log" || break
		sleep 0.1
	done
	grep -qs 'ready for connections' "$folder/log" || die "MariaDB did not start: $(cat "$folder/log")"
	quietly php install.php
	"$@"
)

# request_page FOLDER PATH FILE OPTION…: asks FOLDER/index.php for the page. The first two requests fill the caches.
request_page() {
	local page folder query=
	folder=$(mktemp -d)
	[[ $2 != *\?* ]] || query=${2#*\?}
	page=$(cd "$1" && env REDIRECT_STATUS=200 REQUEST_METHOD=GET SERVER_PROTOCOL=HTTP/1.1 HTTP_HOST=www SERVER_NAME=www \
		SERVER_PORT=80 REMOTE_ADDR=127.0.0.1 DOCUMENT_ROOT="$PWD" SCRIPT_FILENAME="$PWD/index.php" SCRIPT_NAME=/index.php \
		REQUEST_URI="$2" QUERY_STRING="$query" PHP_INI_SCAN_DIR="$(php -r 'echo PHP_CONFIG_FILE_SCAN_DIR;')" \
		"$XPROF_TEST_SITE/php-cgi" -T 3 -d "extension=$XPROF_TEST_EXTENSION" -d opcache.file_update_protection=0 \
		-d xprof.auto_start=1 -d "xprof.output_dir=$folder" \
		"${@:4}" 2>&1)
	[[ $page == *'</html>'* ]] || die "$2 is not a whole page: $page"
	mv "$(find "$folder" -name '*.xprof' -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-)" "$3"
	rm -r "$folder"
}

# profile_sample NAME FILE [PATH] [OPTION…]: profiles a page, by default the slow one. The options are PHP's.
profile_sample() {
	local name=$1 file path=
	file=$(realpath "$2")
	shift 2
	if [[ ${1:-} == /* ]]; then
		path=$1
		shift
	fi
	need_site
	case $name in
		laravel)
			need_laravel
			request_page "$XPROF_TEST_LARAVEL/public" "${path:-/categories/3}" "$file" "$@"
			;;
		symfony)
			need_symfony
			request_page "$XPROF_TEST_SYMFONY/public" "${path:-/archive/2024}" "$file" "$@"
			;;
		wordpress) in_wordpress request_page . "${path:-/}" "$file" "$@" ;;
		*) die "there is no sample application '$name'; use laravel, symfony or wordpress" ;;
	esac
}

# with_faults SCRIPT OPTION…: runs a script of benchmarks/findings, with all that its faults need.
with_faults() {
	need_laravel
	need_symfony
	need_peers
	need_extensions curl intl
	need_packages php-symfony-yaml
	need_commands composer setpriv:util-linux
	in_wordpress "$TEST_PHP_EXECUTABLE" -d "extension=$XPROF_TEST_EXTENSION" "$root/benchmarks/findings/$1" "${@:2}"
}
