--TEST--
Samples fall on the lines that ran, and a function's lines add up to its figures
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function loops(int $rounds)
{
    for ($i = 0; $i < $rounds; $i++) {
        $GLOBALS['sink'] = $i;
    }
    usleep(4000);
    for ($i = 0; $i < $rounds; $i++) {
        $GLOBALS['sink'] = -$i;
    }
}

function descend(int $depth)
{
    $depth && descend($depth - 1);
    usleep(4000);
}

function generate()
{
    usleep(4000);
    yield;
}

function delegate()
{
    yield from generate();
}

function ignored()
{
    usleep(4000);
}

/** Of each function that has lines, the text of those with a good part of its time. */
function busy_lines(Xprof\Profile $profile): array
{
    $functions = $profile->functions();
    $busy = $sums = [];
    foreach ($profile->lines() as $row) {
        ['name' => $name, 'line' => $line] = $row;
        $sums[$name] = [($sums[$name][0] ?? 0) + $row['wt'], ($sums[$name][1] ?? 0) + $row['total_wt']];
        $text = trim(file(__FILE__)[$line - 1]);
        // Within a loop of plain operations, the VM decides the line.
        $busy[$name][preg_match('/^(for|\$GLOBALS)/', $text) ? 'loop ' . ($line < 9 ? 1 : 2) : $text] = true;
        $row['file'] === basename(__FILE__) || str_ends_with(__FILE__, $row['file']) || print("$name is in {$row['file']}\n");
    }
    foreach ($sums as $name => $sum) {
        $sum === [$functions[$name]['self_wt'], $functions[$name]['wt']] || print("The lines of $name do not add up\n");
    }
    return $busy;
}

$expected = [
    'loops' => ['loop 1', 'usleep(4000);', 'loop 2'],
    'descend' => ['usleep(4000);'],
    'generate' => ['usleep(4000);'],
    'delegate' => ['yield from generate();'],
    'main()' => ['loops($rounds);', 'descend(2);', 'ignored();', 'eval("usleep(4000);");'],
];
$missing = $expected;
$rounds = 400000;
xprof_enable(XPROF_FLAGS_SAMPLE, ['interval_us' => 200, 'ignored_functions' => ['ignored']]);
// Long enough that each line has samples, also if the timer often waits for a CPU.
for ($run = 0; $run < 10; $run++) {
    loops($rounds);
    descend(2);
    iterator_to_array(delegate());
    ignored();
    eval("usleep(4000);");
}
$profile = xprof_stop();
foreach (busy_lines($profile) as $name => $texts) {
    str_starts_with($name, 'eval::') && print("Code in eval() has lines\n");
    $missing[$name] = array_diff($missing[$name] ?? [], array_keys($texts));
}
echo 'Missing: ', json_encode(array_filter($missing)), "\n";

$path = tempnam(sys_get_temp_dir(), 'xprof');
$profile->save($path);
var_dump([...Xprof\Profile::load($path)->lines()] === [...$profile->lines()]);
unlink($path);

xprof_enable();
loops(1);
echo 'Traced: ', count(xprof_stop()->lines()), "\n";
?>
--EXPECT--
Missing: []
bool(true)
Traced: 0
