--TEST--
Of jobs that overlap in fibers one is recorded, without the others' calls, labels and failures, and all are counted
--FILE--
<?php
require __DIR__ . '/overlap.inc';

$job = <<<'PHP'
    function job($name, $work) {
        xprof_auto_start($name);
        xprof_label('who', $name);
        try { Fiber::suspend(); $work(); } finally { xprof_auto_save(); }
    }
    function start($name, $work) { ($fiber = new Fiber('job'))->start($name, $work); return $fiber; }
    PHP;
$cases = [
    'the next one stands for those that were missed' => <<<'PHP'
        [$a, $b, $c] = [start('a', 'work_a'), start('b', fn () => throw new Exception()), start('c', 'work_c')];
        try { $b->resume(); } catch (Exception) { work_b(); xprof_label('who', 'the loop'); }
        $a->resume();
        start('b', 'work_b')->resume();
        $c->resume();
        PHP,
    'its own fibers are followed, wherever they are resumed' => <<<'PHP'
        function child() { work_a(); Fiber::suspend(); work_c(); }
        $a = start('a', function () use (&$child) { ($child = new Fiber('child'))->start(); Fiber::suspend(); });
        $b = start('b', function () use (&$child) { work_b(); $child->resume(); http_response_code(503); });
        $a->resume(); $b->resume(); $a->resume();
        PHP,
    'one resumes another' => <<<'PHP'
        $a = start('a', function () use (&$b) { work_a(); $b->resume(); work_a(); });
        $b = start('b', 'work_b');
        $a->resume();
        PHP,
    'one is resumed while another fails' => <<<'PHP'
        $a = start('a', 'work_a');
        $b = start('b', function () use ($a) { try { throw new Exception(); } finally { $a->resume(); } });
        try { $b->resume(); } catch (Exception) {}
        PHP,
    'one starts another' => <<<'PHP'
        start('a', function () { start('b', 'work_b')->resume(); work_a(); })->resume();
        PHP,
    'a job outside fibers has them all' => <<<'PHP'
        ($earlier = new Fiber(function () { Fiber::suspend(); work_b(); }))->start();
        xprof_auto_start('a'); $earlier->resume(); xprof_auto_save();
        PHP,
    'it may be saved after its fiber has ended' => <<<'PHP'
        (new Fiber(fn () => xprof_auto_start('a')))->start(); work_a(); xprof_auto_save();
        PHP,
    'but not among others' => <<<'PHP'
        (new Fiber(fn () => xprof_auto_start('a')))->start(); start('b', 'work_b')->resume(); xprof_auto_save();
        PHP,
    'the script ends first' => <<<'PHP'
        function open($name) { xprof_auto_start($name); work_a(); Fiber::suspend(); }
        ($a = new Fiber('open'))->start('a'); ($b = new Fiber('open'))->start('b');
        ini_set('display_errors', '0'); ini_set('log_errors', '0'); eval('function open() {}');
        PHP,
];
foreach ($cases as $title => $code) {
    echo "-- $title\n";
    show_overlap("$job $code");
}
echo "-- sampled, without a hook\n";
$sampled = ['xprof.hook=off', 'xprof.flags=sample', 'xprof.interval_us=1000000000'];
show_overlap($job . reset($cases), $sampled);
?>
--EXPECT--
-- the next one stands for those that were missed
job a x1 a: main()==>work_a 1
job b x3 b: main()==>work_b 1
counted: a 1, b 2 (1 failed), c 1
-- its own fibers are followed, wherever they are resumed
job a x1 a: child==>work_a 1, child==>work_c 1
counted: a 1, b 1 (1 failed)
-- one resumes another
job a x1 a: {}==>work_a 2
counted: a 1, b 1
-- one is resumed while another fails
job a x1 a: main()==>work_a 1
counted: a 1, b 1 (1 failed)
-- one starts another
job a x1 a: {}==>work_a 1
counted: a 1, b 1
-- a job outside fibers has them all
job a x1 -: {}==>work_b 1
counted: a 1
-- it may be saved after its fiber has ended
job a x1 -: main()==>work_a 1
counted: a 1
-- but not among others
xprof: requests that overlap outside fibers cannot be told apart, so they get no profile; run each in a fiber, as React\Async\async() does
job b x1 b: main()==>work_b 1
counted: a 1, b 1
-- the script ends first
(status 255)
job a 255 failed (fatal) x1 -: main()==>work_a 1 NOTE fatal_error
counted: a 1 (1 failed), b 1 (1 failed)
-- sampled, without a hook
job a x1 a:
job b x3 b:
counted: a 1, b 2 (1 failed), c 1
