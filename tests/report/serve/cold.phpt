--TEST--
The list marks a cold start, opens it as the slowest, and does not count it towards the runs that Outliers needs
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';
require __DIR__ . '/../../counters/records.inc';

mkdir('spool');
$hour = intdiv(time(), 3600) - 3;
$save = fn (string $name, int $time, array $meta = []) => profile("spool/xprof-auto-$name.xprof", ['f' => ['wt' => $time]], $meta + [
    'duration' => 1000 * $time, 'started_at_us' => $hour * Counters\HOUR_US, 'labels' => [['route', '/']],
]);
$figures = Counters\figures([10_000, 11_000, 12_000, 20_000, 500_000]);
file_put_contents(Counters\folder_in('spool') . "/$hour-0.log", Counters\record('/', $figures, $hour * Counters\HOUR_US));
$save('cold', 500_000, ['cold' => 1]);
$server = new Served('spool');

foreach ([10_000, 11_000, 12_000, 20_000] as $time) {
    $save("$time", $time);
    [$group] = $server->data('/')['groups'];
    echo $group['canCompare'] ? 'a link' : 'no link', ' to ', $server->get('/outliers')[0], ", slowest {$group['slowest']}\n";
}
echo json_encode(array_column($server->data('/')['entries'], 'tags', 'file')['xprof-auto-cold.xprof'], 320), "\n";
?>
--EXPECT--
no link to 422, slowest xprof-auto-cold.xprof
no link to 422, slowest xprof-auto-cold.xprof
no link to 422, slowest xprof-auto-cold.xprof
a link to 200, slowest xprof-auto-cold.xprof
"cold · route=/"
