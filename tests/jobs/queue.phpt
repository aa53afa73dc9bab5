--TEST--
Each job of a queue is a request, and the worker is none
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$use = 'use Illuminate\Queue\{Worker, Jobs\Job}; $worker = new Worker;';

show_worker('laravel', $use . <<<'PHP'
    $worker->daemon([
        new Job('App\Plain2', fn () => leaf()),
        new Job('App\Throws', fn () => throw new Exception()),
        new Job('App\GivesUp', fn ($job) => $job->markAsFailed()),
        new Job('Illuminate\CallQueuedListener', fn () => leaf(), 'App\Listener'),
        new Job('App\Named', fn () => leaf(), 'Invoice for Ann Smith'),
        new Job('App\Outer', fn () => $worker->daemon([new Job('App\Inner', fn ($job) => [leaf(), $job->markAsFailed()])])),
        new Job('App\Labelled', fn () => xprof_label('route', 'own')),
    ]);
    PHP);

echo "-- no job comes\n";
show_worker('laravel', $use . '$worker->daemon((function () { xprof_enabled() && print "traced"; yield from []; })());');

echo "-- a job ends the script\n";
show_worker('laravel', $use . '$worker->daemon([new Job("App\Exits", fn () => exit)]);');
show_worker('laravel', $use . '$worker->daemon([new Job("App\Dies", fn () => str_repeat("x", 1 << 30))]);', ['display_errors=0', 'memory_limit=64M']);

echo "-- only failures are kept, and nothing of a skipped job\n";
$two = $use . '$worker->daemon([new Job("App\A", fn () => leaf()), new Job("App\B", fn () => throw new Exception())]);';
show_worker('laravel', $two, ['xprof.min_duration_ms=100000', 'xprof.keep_failed=1']);
show_worker('laravel', $two, ['xprof.request_rate=1000000000']);

echo "-- as a whole\n";
show_worker('laravel', $two, [], ['XPROF' => '1']);
show_worker('laravel', $two, [], ['XPROF' => '0']);
show_worker('laravel', $use . 'leaf();');
?>
--EXPECTF--
job App\Plain2 leaf 1
job App\Throws failed (exception)
job App\GivesUp failed (normal)
job App\Listener leaf 1
job App\Named leaf 1
job App\Outer leaf 1 WITH THE WAIT
job own
-- no job comes
no profile
-- a job ends the script
job App\Exits
%Ajob App\Dies 255 failed (memory)
-- only failures are kept, and nothing of a skipped job
job App\B failed (exception)
no profile
-- as a whole
script leaf 1 WITH THE WAIT
no profile
script leaf 1
