--TEST--
The newsletter example is led to its slow search
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$process = xprof('run', '-o', 'p.xprof', dirname(XPROF, 2) . '/examples/newsletter.php');
$costliest = xprof_json('top', '--sort', 'self_cpu', 'p.xprof')['functions'][0]['name'];
echo $process->out, "$costliest, from ", xprof_json('show', $costliest, 'p.xprof')['callers'][0]['name'], "\n";
?>
--EXPECT--
Prepared 4000 messages.
in_array, from Shop\OptOutList::contains
