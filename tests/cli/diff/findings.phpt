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
?>
--EXPECT--
worse {"new":"App\\added","gone":""}
better {"new":"","gone":"App\\added"}
noise {"new":"","gone":""}
