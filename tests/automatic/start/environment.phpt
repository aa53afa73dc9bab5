--TEST--
XPROF= turns profiling on or off, or names the flags
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

foreach (['1', 'on', '0', 'off', 'false', 'Memory, stacks', 'cpu,speed'] as $value) {
    echo "XPROF=$value\n";
    foreach (profiles_in(run_saving(['xprof.flags=cpu'], '', ['XPROF' => $value])) as $profile) {
        echo '  ', implode(' ', array_keys($profile->edges()['main()'])), "\n";
    }
}
?>
--EXPECTF--
XPROF=1
  ct wt cpu
XPROF=on
  ct wt cpu
XPROF=0
XPROF=off
XPROF=false
XPROF=Memory, stacks
  ct wt mu pmu
XPROF=cpu,speed
xprof: XPROF must be 0, 1 or a list from no_builtins, %s; using xprof.flags
  ct wt cpu
