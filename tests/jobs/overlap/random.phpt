--TEST--
However jobs and their fibers resume each other, a profile has all of its own job's calls and no other's
--INI--
xprof.output_dir=profiles
xprof.counters_days=0
xprof.flags=cpu,memory,stacks,timeline,heap
--FILE--
<?php
require __DIR__ . '/overlap.inc';

foreach (range(0, 7) as $slot) {
    eval("function work_$slot() { return 1; }");
}

function start(string $function, mixed ...$arguments): void
{
    ($GLOBALS['fibers'][] = new Fiber($function))->start(...$arguments);
}

function resume_any(): void
{
    $fibers = $GLOBALS['fibers'] = array_filter($GLOBALS['fibers'], fn ($fiber) => !$fiber->isTerminated());
    $suspended = array_filter($fibers, fn ($fiber) => $fiber->isSuspended());
    $suspended && $suspended[array_rand($suspended)]->resume();
}

function act(object $job, int $steps): void
{
    while ($steps-- > 0) {
        match (mt_rand(0, 4)) {
            0 => start('act', $job, $steps >> 1),
            1 => resume_any(),
            2 => Fiber::suspend(),
            default => $job->calls += "work_$job->slot"(),
        };
    }
}

function run_job(int $slot): void
{
    xprof_auto_start("job $slot");
    act($job = (object) ['slot' => $slot, 'calls' => 0], 12);
    if ($path = xprof_auto_save()) {
        $profile = Xprof\Profile::load($path);
        $calls = array_map(fn ($other) => calls_to($profile->edges(), "work_$other"), range(0, 7));
        $GLOBALS['saved']++;
        if ($calls[$slot] !== $job->calls || array_sum($calls) !== $job->calls) {
            echo "job $slot made $job->calls calls: ", json_encode($calls), "\n";
        }
        echo implode('', array_diff($profile->meta()['note_codes'], ['earlier_peak']));
        check_sums($profile->edges());
    }
}

enter_scratch();
mt_srand(1);
for ($round = $saved = 0; $round < (getenv('ROUNDS') ?: 40); $round++) {
    foreach (range(0, 7) as $slot) {
        start('run_job', $slot);
        resume_any();
    }
    while ($fibers) {
        resume_any();
    }
}
var_dump($saved >= 40);
?>
--EXPECT--
bool(true)
