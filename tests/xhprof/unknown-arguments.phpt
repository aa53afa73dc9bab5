--TEST--
Unknown flags and options are ignored
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

foreach ([[-1, ['colour' => 'red']], [1 | 8 | 16 | 256 | 1 << 40, null], [1, 'text'], [1, ['ignored_functions' => 7]]] as $arguments) {
    xhprof_enable(...$arguments);
    leaf();
    echo implode(' ', array_keys(xhprof_disable()['main()==>leaf'])), "\n";
}
?>
--EXPECT--
ct wt cpu mu pmu
ct wt
ct wt
ct wt
