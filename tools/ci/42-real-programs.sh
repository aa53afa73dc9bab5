#!/usr/bin/env bash
# `xprof run` on real tools: their output and exit status stay as they are, and the profile holds their work.
source "$(dirname "$0")/../lib.sh"

need_commands phpcs:php-codesniffer phpunit composer
need_packages php-parser php-twig
build_default

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export COMPOSER_HOME=$work/composer COMPOSER_ALLOW_SUPERUSER=1 COMPOSER_DISABLE_NETWORK=1
passed=0 failed=0

xprof() {
	"$TEST_PHP_EXECUTABLE" "$root/bin/xprof" "$@"
}

check() {
	if "${@:2}"; then
		passed=$((passed + 1))
	else
		failed=$((failed + 1))
		say "FAILED: $1"
	fi
}

# The tools print their own running time.
outcome() {
	{ "$@" 2>errors </dev/null && echo "status 0" || echo "status $?"; } | grep -av '^Time: '
}

# has_calls PROFILE FUNCTION CALLS
has_calls() {
	quietly xprof check "$1" --max "$2:ct=$3" && ! xprof check "$1" --max "$2:ct=$(($3 - 1))" >/dev/null
}

# unchanged STATUS FUNCTION CALLS PROGRAM [ARG…]: it behaves as without xprof, and the function has so many calls.
unchanged() {
	outcome "$TEST_PHP_EXECUTABLE" "$(command -v "$4" || echo "$4")" "${@:5}" >plain
	outcome xprof run -o profile.xprof "${@:4}" >profiled
	[[ $(tail -n 1 plain) == "status $1" ]] && diff plain profiled && grep -q '^Saved profile.xprof' errors &&
		has_calls profile.xprof "$2" "$3"
}

mapfile -t sources < <(find /usr/share/php/{PhpParser,Twig} -name '*.php' -size -6k | sort | head -n 300)
check "phpcs on ${#sources[@]} files" unchanged 2 'PHP_CodeSniffer\Runner::processFile' "${#sources[@]}" \
	phpcs --standard=PSR12 --no-cache "${sources[@]}"

in_parallel() {
	xprof run --children -q -o profile.xprof phpcs --standard=PSR12 --no-cache --parallel=2 "${sources[@]:0:10}" &>errors
	! grep -q 'left no profile' errors && has_calls profile.xprof 'PHP_CodeSniffer\Runner::processFile' 10
}
check "phpcs in two processes" in_parallel

cat >SumTest.php <<'PHP'
<?php
class SumTest extends PHPUnit\Framework\TestCase
{
    /**
     * @testWith [1, 2]
     *           [2, 4]
     */
    public function testDouble(int $number, int $double): void { $this->assertSame($double, $number + $number); }
    public function testWrong(): void { $this->assertSame(1, 2); }
}
PHP
check phpunit unchanged 1 SumTest::testDouble 2 phpunit --do-not-cache-result SumTest.php

cat >AloneTest.php <<'PHP'
<?php
class AloneTest extends PHPUnit\Framework\TestCase
{
    protected function setUp(): void { xprof_auto_start(); }
    protected function tearDown(): void { xprof_auto_save(); }
    /** @runInSeparateProcess */
    public function testAlone(): void { $this->assertSame(2, self::one() + self::one()); }
    private static function one(): int { return 1; }
}
PHP
# As docs/ci.md has it.
profile_of_each_test() {
	mkdir profiles
	printf 'extension="%s"\nxprof.output_dir="%s"\n' "$XPROF_TEST_EXTENSION" "$work/profiles" >profiles/xprof.ini
	PHP_INI_SCAN_DIR=":$work/profiles" quietly phpunit --do-not-cache-result AloneTest.php &&
		has_calls profiles AloneTest::one 2
}
check "a test in a separate process" profile_of_each_test

echo '{"name": "shop/app", "require": {"php": ">=8.1"}}' >composer.json
check composer unchanged 2 'Composer\Command\ValidateCommand::execute' 1 composer validate --strict

# shellcheck disable=SC2016 # PHP's variables
"$TEST_PHP_EXECUTABLE" -d phar.readonly=0 -r '$phar = new Phar("tool.phar");
	$phar["greet.php"] = "<?php function greet(\$name) { echo Phar::running(false) ? \"Hello, \$name\n\" : 0; }";
	$phar->setStub("#!/usr/bin/env php\n<?php require \"phar://\" . __FILE__ . \"/greet.php\";
		array_map(\"greet\", array_slice(\$argv, 1)); exit(5); __HALT_COMPILER();");'
check "a phar" unchanged 5 greet 2 tool.phar --help world

report "$passed" "$failed"
