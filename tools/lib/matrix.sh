# shellcheck shell=bash
# The ways to set PHP up that every result must hold under. A set-up is HOOK/OPCACHE.

# There is no proxy/jit: where the JIT can run, a forced proxy gives way to the observer.
all_setups=(proxy/{off,on} observer/{off,on,jit})

# use_setup SETUP: sets $setup_options to PHP's options for it, and exports XPROF_TEST_SETUP.
use_setup() {
	local setting settings=("xprof.hook=${1%/*}" opcache.enable=1 opcache.file_update_protection=0)
	case ${1#*/} in
		off) settings+=(opcache.enable_cli=0) ;;
		on) settings+=(opcache.enable_cli=1 opcache.jit_buffer_size=0) ;;
		jit)
			# Tests are short, so everything counts as hot at once.
			settings+=(opcache.enable_cli=1 opcache.jit=tracing opcache.jit_buffer_size=64M
				opcache.jit_hot_{loop,func,return,side_exit}"=1")
			;;
		*) die "there is no set-up '$1'; there are: ${all_setups[*]}" ;;
	esac

	setup_options=()
	for setting in "${settings[@]}"; do
		setup_options+=(-d "$setting")
	done
	export XPROF_TEST_SETUP=$1
}

# run_setups SETUP… -- [RUN_TESTS_OPTION…] PATH…: runs those tests under each set-up, along with a test that the set-up
# took effect.
run_setups() {
	local setup setups=() status=0
	while [[ $1 != -- ]]; do
		setups+=("$1")
		shift
	done
	for setup in "${setups[@]}"; do
		printf 'PHP %s, %s: ' "$("$php_config" --version)" "$setup"
		use_setup "$setup"
		run_phpt "${setup_options[@]}" "${@:2}" tools/setup.phpt || status=1
	done
	return "$status"
}

# setup_tests [:!PATH…]: the tests that a set-up bears on. The others mostly start programs of their own.
setup_tests() {
	project_files 'tests/*.phpt' ':!tests/'{automatic,cli,docs,format/readers,report,site} "$@"
}

# spare_command_tests: run_suite is to leave out the tests of PHP code alone, for a build that adds nothing to them.
spare_command_tests() {
	is_full_run || spared_tests=(':!tests/'{docs,report} ':!tests/cli/'{check,diff,push,show,summary,terminal,top})
}
spared_tests=()

# run_suite SETUP…: runs every test under the first, and under the others those that a set-up bears on.
# Short of a full run, it leaves to the `matrix` step the tests that are mostly about finished profiles, and
# observer/on, since observer/jit has opcache on too.
run_suite() {
	local setup suite tests left_out=() status=0
	is_full_run || left_out=(':!tests/'{format,fuzz,profile,secrets})
	mapfile -t tests < <(setup_tests "${left_out[@]}")
	mapfile -t suite < <(project_files 'tests/*.phpt' "${spared_tests[@]}")
	run_setups "$1" -- "${suite[@]}" || status=1
	for setup in "${@:2}"; do
		[[ $setup != observer/on ]] || is_full_run || continue
		run_setups "$setup" -- "${tests[@]}" || status=1
	done
	return "$status"
}
