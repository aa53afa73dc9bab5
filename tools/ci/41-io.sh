#!/usr/bin/env bash
# Statements and requests against real servers, which run on loopback in a scratch folder.
source "$(dirname "$0")/../lib.sh"

# Installing PostgreSQL would create a cluster and start it as a service, so its package is only unpacked.
download_postgresql() {
	refresh_packages
	quietly apt-get download "$(apt-cache depends postgresql | grep -oE 'postgresql-[0-9]+$')"
}

free_port() {
	php -n -r 'echo explode(":", stream_socket_get_name(stream_socket_server("tcp://127.0.0.1:0"), false))[1];'
}

# wait_until_logged TEXT LOG: for the server that was started last.
wait_until_logged() {
	local tries
	for ((tries = 0; tries < 300; tries++)); do
		! grep -qs "$1" "$2" || return 0
		kill -0 "${servers[-1]}" 2>/dev/null || break
		sleep 0.1
	done
	cat "$2" >&2
	die "the server did not start"
}

start_mariadb() {
	XPROF_TEST_MYSQL_PORT=$(free_port)
	"${unprivileged[@]}" mkdir "$scratch/mariadb"
	"${unprivileged[@]}" /usr/sbin/mariadbd --no-defaults --datadir="$scratch/mariadb" --socket="$scratch/mariadb/socket" \
		--bind-address=127.0.0.1 --port="$XPROF_TEST_MYSQL_PORT" --skip-grant-tables --secure-file-priv="$scratch/mariadb" \
		--skip-innodb --default-storage-engine=MEMORY >"$scratch/mariadb.log" 2>&1 &
	servers+=($!)
	wait_until_logged 'ready for connections' "$scratch/mariadb.log"
}

start_postgresql() {
	local libraries programs
	cached postgresql download_postgresql
	# LLVM is only for compiling queries.
	mapfile -t libraries < <(dpkg-deb --field "$cache"/postgresql/*.deb Depends | grep -oE '\blib[a-z0-9.+-]+' | grep -v llvm)
	need_packages tzdata "${libraries[@]}"
	dpkg -x "$cache"/postgresql/*.deb "$scratch/package"
	programs=$(echo "$scratch"/package/usr/lib/postgresql/*/bin)

	XPROF_TEST_PGSQL_PORT=$(free_port)
	quietly "${unprivileged[@]}" "$programs/initdb" --no-sync --no-locale --auth=trust --username=xprof "$scratch/postgresql"
	"${unprivileged[@]}" "$programs/postgres" -D "$scratch/postgresql" -h 127.0.0.1 -p "$XPROF_TEST_PGSQL_PORT" -k '' \
		-c jit=off >"$scratch/postgresql.log" 2>&1 &
	servers+=($!)
	wait_until_logged 'ready to accept connections' "$scratch/postgresql.log"
}

# start_redis PORT [OPTION…]. Debian's redis-server is a link to this program of redis-tools, which goes by the name that
# it is called by.
start_redis() {
	ln -sf /usr/bin/redis-check-rdb "$scratch/redis-server"
	"${unprivileged[@]}" "$scratch/redis-server" --bind 127.0.0.1 --save '' --port "$@" >"$scratch/redis-$1.log" 2>&1 &
	servers+=($!)
	wait_until_logged 'Ready to accept connections' "$scratch/redis-$1.log"
}

# Its one node has every slot.
start_redis_cluster() {
	start_redis "$1" --cluster-enabled yes --cluster-port "$(free_port)" --cluster-announce-ip 127.0.0.1
	quietly redis-cli -p "$1" cluster addslotsrange 0 16383
	wait_until_logged 'Cluster state changed: ok' "$scratch/redis-$1.log"
}

clean_up() {
	((${#servers[@]} == 0)) || kill "${servers[@]}" 2>/dev/null || true
	wait
	rm -rf "$scratch"
}

# run_all PATH…: runs the tests under every set-up. One that was skipped is a failure.
run_all() {
	local setup status=0
	for setup in "${all_setups[@]}"; do
		run_setups "$setup" -- "$@" || status=1
		expect_no_skips
	done
	return "$status"
}

has_apt || die "the servers come from Debian's packages, and there is no apt here"
build_default
need_extensions curl memcached mysql pgsql redis sqlite3
# Unlike mariadb-server and redis-server, these packages have no service.
need_packages mariadb-server-core redis-tools php-predis php-guzzlehttp-guzzle

servers=() unprivileged=()
scratch=$(mktemp -d)
trap clean_up EXIT
if ((EUID == 0)); then
	chown nobody "$scratch"
	unprivileged=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
cd "$scratch" || exit
start_mariadb
start_postgresql
XPROF_TEST_REDIS_PORT=$(free_port)
start_redis "$XPROF_TEST_REDIS_PORT"
XPROF_TEST_REDIS_CLUSTER_PORT=$(free_port)
start_redis_cluster "$XPROF_TEST_REDIS_CLUSTER_PORT"
export XPROF_TEST_MYSQL_PORT XPROF_TEST_PGSQL_PORT XPROF_TEST_REDIS_PORT XPROF_TEST_REDIS_CLUSTER_PORT
cd "$root" || exit

# That one is for a newer PHP than Debian's, and the `versions` step runs it.
mapfile -t tests < <(project_files 'tests/io/*.phpt' ':!*/driver-subclass.phpt')
run_all "${tests[@]}"
