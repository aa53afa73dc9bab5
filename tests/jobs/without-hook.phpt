--TEST--
With xprof.hook=off a worker's life is no request, and the log says why its jobs are missing
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$load = 'require ' . var_export(__DIR__ . '/runtimes/laravel.php', true) . '; function consume($job) { leaf(); }';
$work = '(new Illuminate\Queue\Worker)->daemon([]);';
foreach ([
    'only loaded' => 'new Illuminate\Queue\Worker;',
    'a worker' => $work,
    'told at the next file' => "$work eval('1;'); error_log('goes on');",
    'by a rule' => 'consume("a");',
    'marked' => "$work xprof_auto_start('a'); eval('1;'); xprof_auto_save();",
] as $case => $code) {
    foreach ([[], with_opcache()] as $settings) {
        ob_start();
        $settings = [...$settings, 'xprof.auto_start=1', 'xprof.hook=off', 'xprof.flags=sample'];
        $folder = run_saving([...$settings, 'xprof.frames="job consume $1"'], "$load $code");
        echo 'saved ', count(names_in($folder)), is_dir("$folder/.counters") ? ', counted' : '', "\n";
        $outputs[$case][] = ob_get_clean();
    }
    echo "-- $case\n", implode("but with opcache:\n", array_unique($outputs[$case]));
}
?>
--EXPECT--
-- only loaded
saved 1, counted
-- a worker
xprof: xprof.hook is off, so this worker's jobs and requests are not found; set it to auto
saved 0
-- told at the next file
xprof: xprof.hook is off, so this worker's jobs and requests are not found; set it to auto
goes on
saved 0
-- by a rule
xprof: xprof.hook is off, so this worker's jobs and requests are not found; set it to auto
saved 0
-- marked
saved 1, counted
