--TEST--
doctor names the hook and the clock, tries them, and gives status 1 for a problem
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$doctor = fn (string ...$settings) => (new Process(xprof_command(['doctor'], $settings)))->finish();
$pick = fn (Process $process, string $topics) => implode("\n", preg_grep("/^\w+ +($topics) /", explode("\n", $process->out)))
    . "\n($process->status)\n";
echo preg_replace('/: .*/', '', $pick($doctor('xprof.hook=observer', 'xprof.clock=monotonic'), 'Hook|Clock|Tracing'));
echo $pick($doctor('xprof.hook=off'), 'Tracing');
echo preg_match('/^note +Helpers +no pcntl: /m', $doctor('disable_functions=pcntl_signal')->out), " without pcntl\n";
touch('file');
echo $pick($doctor('xprof.output_dir=file'), 'Output');
echo $pick((new Process([PHP_BINARY, '-n', XPROF, 'doctor'], ['XPROF_EXTENSION' => 'missing.so']))->finish(), 'Extension');
?>
--EXPECT--
ok      Hook       observer
ok      Clock      monotonic
ok      Tracing    a trial saw all of its 200 calls
(0)
note    Tracing    turned off
(0)
1 without pcntl
PROBLEM Output     file is not a directory that this user can write to
(1)
PROBLEM Extension  XPROF_EXTENSION names missing.so, which is not a file; correct it or unset it
(1)
