--TEST--
A Chrome trace has a thread for each lane and a counter for memory, and needs an order in time
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

foreach (['timeline', 'sampled'] as $name) {
    $trace = json_decode(Profile::load(sample_path($name))->export('chrome'), true, flags: JSON_THROW_ON_ERROR);
    foreach ($trace['traceEvents'] as $event) {
        echo implode(' ', array_map(fn ($value) => is_array($value) ? json_encode($value) : $value, $event)), "\n";
    }
}
$timeline = Profile::load(sample_path('timeline'));
$folder = scratch();
attempt(fn () => Profile::load(sample_path())->export('chrome'));
attempt(fn () => Profile::merge([$timeline, $timeline])->save("$folder/trace", 'chrome'));
echo implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
M 7 1 process_name {"name":"GET \/cart"}
M 7 1 thread_name {"name":"Main"}
M 7 2 thread_name {"name":"Fiber 1"}
X 7 1 0 1000 main main()
X 7 1 10 101 function sql::quote {"calls":50}
X 7 1 200 300 builtin Fiber::start
X 7 2 220 680 function job
X 7 2 250 150 sql sql::COMMIT
X 7 2 460 430 suspended {suspended}
C 7 1 0 memory {"bytes":400000}
C 7 1 220 memory {"bytes":404096}
C 7 1 900 memory {"bytes":400000}
M 7 1 process_name {"name":"worker.php"}
M 7 1 thread_name {"name":"Main"}
X 7 1 0 5000 main main()
X 7 1 0 1000 function work
X 7 1 1000 2000 builtin usleep
X 7 1 3000 2000 function work
X 7 1 3000 1000 function work
Xprof\Exception: Cannot export the profile: the format chrome needs a timeline, and this profile has none; record one with the flag timeline
Xprof\Exception: Cannot save trace: the format chrome needs a timeline, and merged runs have none; give it a single run
. ..
