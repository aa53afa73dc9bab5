--TEST--
The real queue:work, Messenger's worker and Octane's give one profile for each case, without the waiting between them
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_WORKERS'), 'needs the workers');
?>
--FILE--
<?php
require __DIR__ . '/workers.inc';

$jit = ['opcache.enable_cli=1', 'opcache.jit=tracing', 'opcache.jit_buffer_size=32M'];
$sampled = ['xprof.flags=sample,framework', 'xprof.interval_us=1000000000'];
foreach (['queue', 'messenger', 'octane'] as $name) {
    foreach (['traced' => [], 'under the JIT' => $jit, 'sampled' => $sampled] as $mode => $settings) {
        $status = proc_close(start("$name.php", $folder = scratch(), ...$settings));
        echo "-- $name, $mode: $status\n";
        show_cases($folder);
    }
}
?>
--EXPECT--
-- queue, traced: 0
job Workers\Slow [slow] sleeps 1
job Workers\Failing failed [failing]
job Workers\Plain [plain]
-- queue, under the JIT: 0
job Workers\Slow [slow] sleeps 1
job Workers\Failing failed [failing]
job Workers\Plain [plain]
-- queue, sampled: 0
job Workers\Slow
job Workers\Failing failed
job Workers\Plain
-- messenger, traced: 0
job Workers\Slow [slow] sleeps 1
job Workers\Failing failed [failing]
job Workers\Plain [plain]
-- messenger, under the JIT: 0
job Workers\Slow [slow] sleeps 1
job Workers\Failing failed [failing]
job Workers\Plain [plain]
-- messenger, sampled: 0
job Workers\Slow
job Workers\Failing failed
job Workers\Plain
-- octane, traced: 0
web GET /slow/1 /slow/{id} 200 [slow] sleeps 1
web GET /failing/2 /failing/{id} 500 failed [failing]
web GET /plain/3 /plain/{id} 200 [plain]
web GET /missing 404
-- octane, under the JIT: 0
web GET /slow/1 /slow/{id} 200 [slow] sleeps 1
web GET /failing/2 /failing/{id} 500 failed [failing]
web GET /plain/3 /plain/{id} 200 [plain]
web GET /missing 404
-- octane, sampled: 0
web GET /slow/1 /slow/{id} 200
web GET /failing/2 /failing/{id} 500 failed
web GET /plain/3 /plain/{id} 200
web GET /missing 404
