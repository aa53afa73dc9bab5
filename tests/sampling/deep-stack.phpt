--TEST--
A stack that takes longer to read than the interval is read less often, and its time stays its own
--INI--
memory_limit=-1
xprof.max_depth=50
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

require __DIR__ . '/../sampling.inc';

function down(int $n) { $n ? down($n - 1) : spin(60); }
// The JIT has no safe point on the way back up, so the last call gives it one.
function deep() { down(300000); spin(1); }
function shallow() { spin(30); }

function timed(string $function): float
{
    $start = hrtime(true);
    $function();
    return (hrtime(true) - $start) / 1000;
}

for ($run = 0; $run < 5; $run++) {
    $start = hrtime(true);
    start_sampling(0, 100);
    $took = ['timed==>deep' => timed('deep'), 'timed==>shallow' => timed('shallow')];
    $profile = xprof_stop();
    $took['main()'] = (hrtime(true) - $start) / 1000;
    foreach ($took as $edge => $us) {
        $errors[$edge][] = abs($profile->edges()[$edge]['wt'] / $us - 1);
    }
}
$errors = array_map(median(...), $errors);
var_dump(max($errors) < 0.1 ?: $errors);
$profile->save($file = scratch() . '/deep.xprof');
$profile = Xprof\Profile::load($file);
var_dump(array_sum(array_column([...$profile->samples()], 'wt')) === $profile->edges()['main()']['wt']);
echo implode("\n", steady_notes($profile)), "\n";

start_sampling(0, 100);
shallow();
var_dump(steady_notes(xprof_stop()));
?>
--EXPECTF--
bool(true)
bool(true)
Calls deeper than xprof.max_depth (50) %s
Deep stacks were read less often than the interval, to keep that to 4% of the time. %s
array(0) {
}
