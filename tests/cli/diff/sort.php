<?php
require __DIR__ . '/../command.inc';

profile('a.xprof', ['f' => ['wt' => 100], 'f;g' => ['wt' => 100]]);
profile('b.xprof', ['f' => ['wt' => 90], 'f;g' => ['wt' => 140]]);
echo section(xprof('diff', '--sort', 'wt', 'a.xprof', 'b.xprof')->out, 'Worse');
echo section(xprof('diff', '--sort', 'self_wt', 'a.xprof', 'b.xprof')->out, 'Worse');
foreach (['wt', 'self_wt'] as $key) {
    $functions = xprof_json('diff', '--sort', $key, 'a.xprof', 'b.xprof')['functions'];
    echo implode(' ', array_map(fn ($row) => "{$row['name']}={$row['change'][$key]}", $functions)), "\n";
}
?>
