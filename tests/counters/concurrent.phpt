--TEST--
Workers that append and fold at once lose no request, and a reader never sees a count fall
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$folder = scratch();
$code = 'for ($i = 0; $i < 2500; $i++) { xprof_auto_start(str_repeat("job ", 100)); xprof_auto_save(); }';
$command = php_command(["xprof.output_dir=$folder", 'xprof.request_rate=1000000000'], '-r', $code);
$workers = array_map(fn () => proc_open($command, [], $pipes), range(1, 4));
for ($seen = 0; array_filter($workers, fn ($worker) => proc_get_status($worker)['running']); usleep(20000)) {
    [$before, $seen] = [$seen, array_sum(Counters\counts($folder))];
    echo $seen < $before || $seen > 10000 ? "$before, then $seen\n" : '';
}
var_dump(array_sum(Counters\counts($folder)), count(glob("$folder/.counters/*/*.sums")) > 0);
?>
--EXPECT--
int(10000)
bool(true)
