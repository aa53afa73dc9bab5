--TEST--
A profile in a directory that is closed to the user is not said to be missing
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
exec('[ "$(id -u)" != 0 ] || /usr/bin/setpriv --bounding-set=-all --inh-caps=-all true 2>&1', $said, $status);
skip_if($status !== 0, 'needs setpriv, for root');
?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

shop('spool/day/p.xprof');
chmod('spool', 0);
// Root may enter any directory, unless it gives that up.
$plain = is_readable('spool') ? ['/usr/bin/setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];
echo (new Process([...$plain, ...xprof_command(['top', 'spool/day/p.xprof'])]))->finish();
chmod('spool', 0700);
?>
--EXPECT--
! xprof: cannot look for spool/day/p.xprof, as spool is closed to this user; run xprof as its owner
(2)
