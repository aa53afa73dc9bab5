--TEST--
What this code saves opens in the last release with the same figures, and the reverse
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!getenv('XPROF_TEST_RELEASE'), 'needs a build of the last release');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$folder = scratch([
    'program.php' => <<<'PHP'
        <?php
        class sql { static function quote($text) { return strtoupper($text); } }
        function wait($depth) { $depth ? wait($depth - 1) : usleep(5000); Fiber::suspend(); }
        xprof_label('user', "Ren\xE9");
        $fiber = new Fiber('wait');
        for ($fiber->start(2); $fiber->isSuspended(); $fiber->resume()) {
            sql::quote(require __DIR__ . '/text.php');
        }
        gc_collect_cycles();
        str_repeat('x', 100 << 20);
        PHP,
    'text.php' => '<?php return eval("return \'text\';");',
    'read.php' => <<<'PHP'
        <?php
        $profile = Xprof\Profile::load($argv[1]);
        echo serialize([$profile->meta(), $profile->edges(), $profile->functions(), [...$profile->nodes()], [...$profile->samples()]]);
        PHP,
]);

function run(string $extension, array $settings, string ...$arguments): string
{
    $command = str_replace(xprof_library(), $extension, php_command($settings, ...$arguments));
    return output_of($command, ['USE_ZEND_ALLOC' => '1']);
}

/** Prints whether this code finds in the file all that the release does. */
function compare_readers(string $title, string $folder, string $path): void
{
    $old = unserialize(run(getenv('XPROF_TEST_RELEASE'), [], "$folder/read.php", $path));
    $new = unserialize(run(xprof_library(), [], "$folder/read.php", $path));
    $agree = array_replace_recursive($new, $old) === $new && array_map('count', array_slice($new, 1)) === array_map('count', array_slice($old, 1));
    echo "$title: ", $agree ? 'the same' : 'different', "\n";
}

$traced = array_diff(array_keys(xprof_info()['flags']), ['sample', 'no_builtins']);
$runs = [
    'new, traced' => [xprof_library(), implode(',', $traced)],
    'new, edges only' => [xprof_library(), 'cpu'],
    'new, sampled' => [xprof_library(), 'sample,cpu,timeline'],
    'released, traced' => [getenv('XPROF_TEST_RELEASE'), 'cpu,memory,heap,gc,io'],
    'released, sampled' => [getenv('XPROF_TEST_RELEASE'), 'sample,cpu'],
];
foreach ($runs as $title => [$extension, $flags]) {
    $settings = ['xprof.auto_start=1', "xprof.flags=\"$flags\"", "xprof.output_file=\"$folder/$title\"", 'xprof.interval_us=1000', 'memory_limit=32M'];
    run($extension, $settings, "$folder/program.php");
    compare_readers($title, $folder, "$folder/$title");
}
[$new, $old] = [Profile::load("$folder/new, traced"), Profile::load("$folder/released, traced")];
Profile::merge([$new, $old])->save("$folder/sum");
compare_readers('their sum', $folder, "$folder/sum");
compare_readers('the sample with a timeline', $folder, sample_path('timeline'));

$kinds = fn (Profile $profile) => array_map(fn ($row) => $row['kind'], $profile->functions());
var_dump($kinds($old) == $kinds($new), $kinds($old)['sql::quote']);
$facts = Profile::header("$folder/released, traced");
var_dump($facts['ending'], in_array('memory_limit', $facts['note_codes'], true));
?>
--EXPECT--
new, traced: the same
new, edges only: the same
new, sampled: the same
released, traced: the same
released, sampled: the same
their sum: the same
the sample with a timeline: the same
bool(true)
string(8) "function"
string(6) "memory"
bool(true)
