--TEST--
Labels keep to their share of xprof.max_memory, by number and by size, and the profile says so
--INI--
xprof.max_memory=1M
--FILE--
<?php
function show(): void
{
    ['labels' => $labels, 'notes' => $notes] = xprof_stop()->meta();
    echo count($labels), ' ', strlen($labels['job']), ' ', implode(' ', $notes) ?: 'no note', "\n";
}

xprof_enable(0, ['labels' => ['job' => 'import']]);
for ($i = 1000; $i < 5000; $i++) {
    xprof_label("id-$i", 'x');
}
xprof_label('job', 'mail');
show();

xprof_enable(0, ['labels' => ['job' => 'import', 'body' => str_repeat('x', 70000)]]);
show();

xprof_enable();
for ($i = 0; $i < 5000; $i++) {
    xprof_label('job', str_repeat('x', $i));
}
show();
?>
--EXPECT--
481 4 Labels reached their share of xprof.max_memory (65536 bytes), so later ones were not set or changed.
1 6 Labels reached their share of xprof.max_memory (65536 bytes), so later ones were not set or changed.
1 4999 no note
