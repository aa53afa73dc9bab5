--TEST--
The calls that spiral-packages/profiler makes: it ignores xhprof_disable and its own method
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

final class Driver
{
    public function end(): array { return xhprof_disable(); }
}

foreach ([XHPROF_FLAGS_NO_BUILTINS, 0] as $builtins) {
    xhprof_enable(XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY | $builtins, ['ignored_functions' => ['xhprof_disable', 'Driver::end']]);
    leaf();
    show((new Driver())->end());
}
?>
--EXPECT--
main() 1
main()==>leaf 1
main() 1
main()==>leaf 1
