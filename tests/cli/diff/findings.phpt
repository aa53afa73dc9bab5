--TEST--
A finding is new or gone only if the other side cannot lack it by chance
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

foreach (range(1, 8) as $run) {
    $page = ['App\page' => ['wt' => 1000]];
    request("before/$run.xprof", 'GET /cart', 10 + $run / 10, stacks: $page);
    $rare = $run === 1 ? ['App\rare' => ['wt' => 90000]] : [];
    request("after/$run.xprof", 'GET /cart', 40 + $run / 10, stacks: $page + $rare + ['App\added' => ['wt' => 30000]]);
}
foreach ([['before', 'after'], ['after', 'before'], ['after', 'after']] as $sides) {
    $diff = xprof_json('diff', ...$sides);
    $named = fn (array $findings) => implode(' ', array_merge(...array_column($findings, 'functions')));
    echo $diff['routes'][0]['verdict'], ' ', json_encode(array_map($named, $diff['findings'])), "\n";
}

// Two N+1s of under 1% of all the time are added, and only that of /cart makes its route worse.
foreach (range(1, 8) as $run) {
    foreach (['/cart' => 1, '/export' => 900] as $route => $ms) {
        $page = ["App\\page$ms" => ['wt' => 900], 'usleep' => ['wt' => 1000 * $ms - 900]];
        $loop = ["App\\page$ms;sql::SELECT $route" => ['ct' => 30, 'wt' => 3000]];
        $meta = ['flags' => XPROF_FLAGS_IO];
        request("old/$ms-$run.xprof", "GET $route", $ms + $run / 100, $meta, $page);
        request("new/$ms-$run.xprof", "GET $route", $ms + 3 + $run / 100, $meta, $page + $loop);
    }
}
echo $named(xprof_json('diff', 'old', 'new')['findings']['new']), "\n";
?>
--EXPECT--
worse {"new":"App\\added","gone":""}
better {"new":"","gone":"App\\added"}
noise {"new":"","gone":""}
App\page1 sql::SELECT /cart
