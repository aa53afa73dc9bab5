--TEST--
xprof.keep_failed saves a fast script that fails, and it stands for no other
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$fast = ['xprof.auto_start=1', 'xprof.min_duration_ms=1000000', 'xprof.keep_rate=1000000000', 'display_errors=0'];
foreach ([[1, 'throw new Exception;'], [1, 'eval("}");'], [1, 'exit(1);'], [0, 'throw new Exception;']] as [$on, $code]) {
    $profiles = profiles_in(run_saving([...$fast, "xprof.keep_failed=$on"], $code));
    echo json_encode(array_map(fn ($profile) => $profile->meta()['weight'], $profiles)), "\n";
}
?>
--EXPECT--
(status 255)
[1]
(status 255)
[1]
(status 1)
[]
(status 255)
[]
