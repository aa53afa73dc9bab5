--TEST--
A whole name, or its last part, wins over names that only contain it
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', array_fill_keys(['App\sort', 'App\sortAll', 'usort', 'App\domain', '42', 'Usort'], ['wt' => 1]));
foreach (['sort', '\App\SORT', 'usort', 'all', 'main', '42'] as $part) {
    echo "$part: ", json_encode(xprof_json('show', $part, 'p.xprof')['function']['name']), "\n";
}
?>
--EXPECT--
sort: "App\\sort"
\App\SORT: "App\\sort"
usort: "usort"
all: "App\\sortAll"
main: "main()"
42: "42"
