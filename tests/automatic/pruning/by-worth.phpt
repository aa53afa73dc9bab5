--TEST--
Busy and failing routes push out no quiet one, slowest or asked-for profile; without counters only the last is spared
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$traffic = '
    function serve(string $route, bool $failed = false, int $wait = 0) {
        xprof_auto_start($route);
        $wait && usleep($wait);
        xprof_auto_save(failed: $failed);
    }
    serve("quiet");
    serve("busy", wait: 300000);
    for ($i = 0; $i < 150; $i++) {
        serve("busy");
        serve("failing", true);
    }
    usleep(11000); // The times of files move in ticks.
    serve("last");';
foreach ([30, 0] as $days) {
    $folder = scratch();
    $settings = ["xprof.output_dir=$folder", 'xprof.max_files=20', "xprof.counters_days=$days"];
    echo php($settings, 'xprof_label("route", "asked for");', ['XPROF' => '1']), php($settings, $traffic);
    $facts = array_map(fn ($profile) => $profile->meta(), profiles_in($folder));
    $routes = array_unique(array_column(array_column($facts, 'labels'), 'route'));
    sort($routes);
    echo json_encode([count($facts), $routes, 'slowest' => max(array_column($facts, 'duration')) >= 300000]), "\n";
}
?>
--EXPECT--
{"0":20,"1":["asked for","busy","failing","last","quiet"],"slowest":true}
{"0":20,"1":["asked for","busy","failing","last"],"slowest":false}
