--TEST--
A quiet route leaves profiles whatever xprof.keep_rate is, unless it is 0, and the weights add up to what ran
--INI--
xprof.output_dir=profiles
xprof.flags=none
xprof.max_files=0
xprof.keep_rate=1000000
xprof.min_duration_ms=1000000
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

function serve(string $route, int $pause = 0): ?int
{
    xprof_auto_start($route);
    $pause && usleep($pause);
    $path = xprof_auto_save();
    return $path === null ? null : Xprof\Profile::header($path)['weight'];
}

enter_scratch();
// The only request of a process would always seem to be of a quiet route.
var_dump(serve('first'), serve('quiet'));

$weights = [];
foreach (range('a', 'z') as $route) {
    array_push($weights, ...array_filter(array_map(serve(...), array_fill(0, 100, $route))));
}
// 234 are expected, and the bounds are six standard deviations away.
var_dump(abs(count($weights) - 234) < 75, abs(array_sum($weights) - 2600) < 1520);

// One slow request has more of its route's time than all those before it.
for ($start = hrtime(true), $i = 0; $i < 100; $i++) {
    serve('busy');
}
var_dump(serve('busy', 100_000 + intdiv(hrtime(true) - $start, 1000)));

ini_set('xprof.keep_rate', '0');
var_dump(serve('another'));
?>
--EXPECT--
NULL
int(1)
bool(true)
bool(true)
int(1)
NULL
