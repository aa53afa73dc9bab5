--TEST--
Jobs and tests that differ have different routes, though their names look like tokens or hold some
--FILE--
<?php
require __DIR__ . '/jobs.inc';

const NAMES = ['App\ExportS3ToB2Storage', 'App\Sync2024V2Data', 'reset CORP\Xk3fJ29sdK1mQ8zL0pA7'];

$names = var_export(NAMES, true);
show_worker('laravel', "
    use Illuminate\\Queue\\{Worker, Jobs\\Job};
    (new Worker)->daemon(array_map(fn (\$name) => new Job(\$name, fn () => 1), $names));
");
echo "-- marked, with xprof.auto_start on too\n";
show_worker('laravel', "
    foreach ($names as \$name) {
        leaf();
        xprof_auto_start(\$name);
        xprof_auto_save();
    }
");

echo "-- data sets\n";
$folder = run_saving(['xprof_cli.each=1'], <<<'PHP'
    eval('namespace PHPUnit\Framework; class TestCase {
        function __construct(private string $methodName, private string $dataName) {}
        function runBare() {}
    }');
    foreach (["('a', 1)", "('b', 2)", 'dataset "named"'] as $key) {
        (new PHPUnit\Framework\TestCase('__pest_evaluable_it_works', $key))->runBare();
    }
    foreach (['ann@example.org', 'bob@example.org', 'a guest'] as $key) {
        (new PHPUnit\Framework\TestCase('testMail', $key))->runBare();
    }
    PHP);
foreach (profiles_in($folder) as $profile) {
    echo strstr($profile->meta()['labels']['route'], '::'), "\n";
}
?>
--EXPECT--
job App\ExportS3ToB2Storage
job App\Sync2024V2Data
job reset CORP\?
-- marked, with xprof.auto_start on too
job App\ExportS3ToB2Storage
job App\Sync2024V2Data
job reset CORP\?
-- data sets
::it_works@(?)~a3a447
::it_works@(?)~0e1d66
::it_works@dataset "named"
::testMail@?~64f8a5
::testMail@?~723097
::testMail@a guest
