--TEST--
Under the observer a function's mu holds its local variables, and the profile says so
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = 'function scribble(int $bytes) { $pad = str_repeat("x", $bytes); return strlen($pad); }
    foreach ([1 << 20, 100] as $bytes) {
        xprof_enable(XPROF_FLAGS_MEMORY);
        scribble($bytes);
        $profile = xprof_stop();
        $holds = $profile->functions()["scribble"]["mu"] >= 1 << 20;
        echo $holds ? "holds" : "freed", ": ", implode($profile->meta()["notes"]) ?: "no note", "\n";
    }';
echo php(['xprof.hook=observer'], $code);
?>
--EXPECTF--
holds: Under the observer hook a function's mu includes its local variables, %s
freed: no note
