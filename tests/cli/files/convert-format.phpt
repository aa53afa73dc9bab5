--TEST--
convert takes --format for --to
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

Xprof\Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 7]])->save('p.xprof');
echo xprof('convert', '--format', 'xhprof', '-o', '-', 'p.xprof')->out, "\n";
echo xprof('convert', '--format=dot', '--to=dot', '-o', '-', 'p.xprof');
?>
--EXPECT--
a:1:{s:6:"main()";a:2:{s:2:"ct";i:1;s:2:"wt";i:7;}}
! xprof: --to is given twice; see `xprof convert --help`
(2)
