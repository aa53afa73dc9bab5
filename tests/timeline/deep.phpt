--TEST--
A deep recursion does not crowd out the rest, and the profile says what is left out
--FILE--
<?php
function down(int $levels) { $levels ? down($levels - 1) : usleep(5000); }

xprof_enable(XPROF_FLAGS_TIMELINE);
down(9000);
usleep(1000);
$profile = xprof_stop();
$spans = iterator_to_array($profile->spans());
echo count($spans), ' ', end($spans)['name'], ' ', implode($profile->meta()['note_codes']), "\n";
?>
--EXPECT--
1001 usleep timeline_depth
