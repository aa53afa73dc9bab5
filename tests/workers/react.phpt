--TEST--
ReactPHP's real server gives one profile for each case, and counts the requests that overlap a recorded one
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_WORKERS'), 'needs the workers');
?>
--FILE--
<?php
require __DIR__ . '/workers.inc';
require __DIR__ . '/../jobs/overlap/overlap.inc';

$modes = [
    'traced' => ['react.php'],
    'under the JIT' => ['react.php', 'opcache.enable_cli=1', 'opcache.jit=tracing', 'opcache.jit_buffer_size=32M'],
    'sampled' => ['react.php', 'xprof.flags=sample,framework', 'xprof.interval_us=1000000000'],
    'promises' => ['react.php promises', 'error_log=' . ($log = scratch() . '/log')],
];
foreach ($modes as $mode => $arguments) {
    $status = proc_close(start(array_shift($arguments), $folder = scratch(), ...$arguments));
    echo "-- $mode: $status\n";
    show_cases($folder);
    $metas = array_map(fn ($profile) => $profile->meta(), profiles_in($folder));
    echo implode(', ', array_map(fn ($meta) => "{$meta['labels']['case']} x{$meta['weight']}", $metas)), "\n";
    echo counted_in($folder), "\n";
}
readfile($log);
?>
--EXPECTF--
-- traced: 0
web GET /slow 200 [slow] sleeps 1
web GET /failing 500 failed [failing]
web POST /plain 200 [plain]
web GET /held/plain 200 [plain]
web GET /held/failing 500 failed [failing]
web GET /held/slow
web GET /plain 200 [plain]
slow x1, failing x1, plain x1, plain x1, failing x3, slow x2, plain x1
counted: /failing 2 (2 failed), /held/failing 1 (1 failed), /held/plain 1, /held/slow 1, /plain 3, /slow 2
-- under the JIT: 0
web GET /slow 200 [slow] sleeps 1
web GET /failing 500 failed [failing]
web POST /plain 200 [plain]
web GET /held/plain 200 [plain]
web GET /held/failing 500 failed [failing]
web GET /held/slow
web GET /plain 200 [plain]
slow x1, failing x1, plain x1, plain x1, failing x3, slow x2, plain x1
counted: /failing 2 (2 failed), /held/failing 1 (1 failed), /held/plain 1, /held/slow 1, /plain 3, /slow 2
-- sampled: 0
web GET /slow 200
web GET /failing 500 failed
web POST /plain 200
web GET /held/plain 200
web GET /held/failing 500 failed
web GET /held/slow
web GET /plain 200
slow x1, failing x1, plain x1, plain x1, failing x3, slow x2, plain x1
counted: /failing 2 (2 failed), /held/failing 1 (1 failed), /held/plain 1, /held/slow 1, /plain 3, /slow 2
-- promises: 0
web GET /slow 200 [slow] sleeps 1
web GET /failing 500 failed [failing]
web POST /plain 200 [plain]
web GET /held/slow
web GET /plain 200 [plain]
slow x1, failing x1, plain x1, slow x2, plain x1
counted: /failing 2 (2 failed), /held/failing 1 (1 failed), /held/plain 1, /held/slow 1, /plain 3, /slow 2
[%s] xprof: requests that overlap outside fibers cannot be told apart, so they get no profile; %s
