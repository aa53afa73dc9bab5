--TEST--
--flags replaces the default, or changes it with + and -
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
foreach ([null, 'CPU, no_builtins', '-gc,-cpu,+no_builtins', 'none', '+sample'] as $i => $list) {
    $words = ['run', '-o', "$i.xprof", ...$list ? ['--flags', $list] : [], 'app.php'];
    $status = (new Process(xprof_command($words, ['xprof.flags=cpu,memory,stacks,gc'])))->finish()->status;
    $meta = Xprof\Profile::load("$i.xprof")->meta();
    $names = array_keys(array_filter(xprof_info()['flags'], fn ($bit) => $meta['flags'] & $bit));
    echo $list ?? 'the default', ": status $status, flags [", implode(' ', $names), '], metrics ', implode(' ', $meta['metrics']), "\n";
}
?>
--EXPECT--
the default: status 0, flags [cpu memory stacks gc], metrics ct wt cpu mu pmu
CPU, no_builtins: status 0, flags [no_builtins cpu], metrics ct wt cpu
-gc,-cpu,+no_builtins: status 0, flags [no_builtins memory stacks], metrics ct wt mu pmu
none: status 0, flags [], metrics ct wt
+sample: status 0, flags [cpu stacks gc sample], metrics ct wt cpu
