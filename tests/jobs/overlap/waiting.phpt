--TEST--
What other requests take is waiting, beneath the call that waits: no CPU time, memory, statement or route
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
xprof.output_dir=profiles
xprof.interval_us=1000
--FILE--
<?php
require __DIR__ . '/overlap.inc';

function route_to(string $name): void
{
    $GLOBALS['db']->query("SELECT 1 AS $name");
    for ($until = hrtime(true) + 20e6; $name === 'other' && hrtime(true) < $until;);
}

function waits(): void
{
    Fiber::suspend();
    for ($until = hrtime(true) + 5e6; hrtime(true) < $until;);
}

$db = new PDO('sqlite::memory:');
ini_set('xprof.frames', 'route route_to $name');
enter_scratch();
foreach (['cpu,memory,io,framework,alloc,timeline', 'sample,cpu,io,framework'] as $flags) {
    ini_set('xprof.flags', $flags);
    $own = new Fiber(function () {
        xprof_auto_start();
        waits();
        return Xprof\Profile::load(xprof_auto_save());
    });
    $own->start();
    (new Fiber(function () use ($own, &$kept) {
        xprof_auto_start();
        route_to('other');
        $kept = str_repeat('x', 4 << 20);
        $own->resume();
        xprof_auto_save();
    }))->start();
    unset($kept);

    $functions = $own->getReturn()->functions();
    $wait = $functions['wait::event loop'];
    $edges = implode(' ', preg_grep('/==>wait::|route_to|sql::/', array_keys($own->getReturn()->edges())));
    // From PHP 8.4, a sample is taken before a builtin returns.
    echo PHP_VERSION_ID >= 80400 && $flags[0] === 's' ? str_replace('Fiber::suspend', 'waits', $edges) : $edges, "\n";
    echo json_encode([
        'waited' => $wait['wt'] >= 19000,
        'cpu' => $wait['cpu'],
        'memory' => max($functions['main()']['mu'] ?? 0, $functions['main()']['pmu'] ?? 0) > 1 << 20,
        'labels' => $own->getReturn()->meta()['labels'],
    ]), "\n";
}
?>
--EXPECT--
Fiber::suspend==>wait::event loop
{"waited":true,"cpu":0,"memory":false,"labels":[]}
waits==>wait::event loop
{"waited":true,"cpu":0,"memory":false,"labels":[]}
