--TEST--
run --each gives a profile for each test of the real PHPUnit 9 and 11
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_WORKERS'), 'needs the workers');
?>
--FILE--
<?php
require __DIR__ . '/workers.inc';

$results = [];
foreach (['/usr/bin/phpunit', getenv('XPROF_TEST_WORKERS') . '/vendor/bin/phpunit'] as $phpunit) {
    $output = output_of([
        getenv('TEST_PHP_EXECUTABLE'), __DIR__ . '/../../bin/xprof', 'run', '--each', '-o', $folder = scratch(),
        $phpunit, '--no-configuration', '--do-not-cache-result', __DIR__ . '/CasesTest.php',
    ], ['XPROF_EXTENSION' => xprof_library(), 'PHP_INI_SCAN_DIR' => PHP_CONFIG_FILE_SCAN_DIR]);
    ob_start();
    show_cases($folder);
    echo preg_match('/^10 tests in .*, 3 failed$.*^\(status 2\)$/ms', $output) ? '' : $output;
    $results[] = ob_get_clean();
}
echo implode("but in the later one:\n", array_unique($results));
?>
--EXPECTF--
test CasesTest::testPlain [plain]
test CasesTest::testSlow [slow] sleeps 1
test CasesTest::testError failed [failing]
test CasesTest::testFailure failed [plain]
test CasesTest::testExpectedException [failing]
test CasesTest::testSkipped
test CasesTest::testData#0 [plain]
test CasesTest::testData@a guest [plain]
test CasesTest::testData@?~%x [plain]
test CasesTest::testSeparate failed [plain]
