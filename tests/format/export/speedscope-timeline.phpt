--TEST--
speedscope opens with the timeline, has a profile for each fiber, and keeps the whole tree
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path('timeline'));
$file = json_decode($profile->export('speedscope'), flags: JSON_THROW_ON_ERROR);
foreach ($file->profiles as $i => $view) {
    echo $view->name, $i === $file->activeProfileIndex ? ' (open)' : '', ": $view->endValue\n";
    foreach ($view->events ?? [] as $event) {
        echo "  $event->at $event->type {$file->shared->frames[$event->frame]->name}\n";
    }
}
var_dump(json_decode($profile->export('speedscope', ['metric' => 'pmu']))->activeProfileIndex);
?>
--EXPECT--
Calls: 54
Wall time: 1000000
Memory growth: 0
Memory shrinkage: 0
Growth of the memory peak: 4096
Wall time, in time order (open): 1000000
  0 O main()
  10800 O sql::quote
  111200 C sql::quote
  200000 O Fiber::start
  500000 C Fiber::start
  1000000 C main()
Fiber 1, in time order: 1000000
  220000 O job
  250000 O sql::COMMIT
  400000 C sql::COMMIT
  460000 O {suspended}
  890000 C {suspended}
  900000 C job
int(4)
