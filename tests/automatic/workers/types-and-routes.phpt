--TEST--
A request is a script unless the program marks it as a job, and a job has the route that it was given
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

foreach ([
    [['xprof.auto_start=1'], ''],
    [['xprof.auto_start=1'], 'xprof_auto_save();'],
    [[], 'xprof_auto_start();'],
    [[], 'xprof_auto_start(); register_shutdown_function("xprof_auto_save");'],
    [[], 'xprof_auto_start(); xprof_auto_save(); xprof_auto_start();'],
    [[], 'xprof_auto_start("App\\\\Jobs\\\\Resize2"); xprof_auto_save(); xprof_auto_start(); xprof_auto_save();'],
    [[], 'xprof_auto_start("mail 2 ada@example.org");'],
    [[], 'xprof_auto_start("given"); xprof_label("route", "labelled");'],
] as [$settings, $code]) {
    $describe = fn ($profile) => trim($profile->meta()['type'] . ' ' . ($profile->meta()['labels']['route'] ?? ''));
    echo implode(', ', array_map($describe, profiles_in(run_saving($settings, $code)))), "\n";
}
?>
--EXPECT--
script
script
script
script
job, job
job App\Jobs\Resize2, job
job mail 2 ?
job labelled
