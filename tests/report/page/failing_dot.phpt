--TEST--
When Graphviz fails, the report is written with its reason
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

fake_dot('echo "<svg>"; printf "no layout\033[0m\nmore\n" >&2; exit 1');
echo xprof('report', '-o', 'shop.html', shop());
?>
--EXPECT--
! Note: Graphviz's dot could not draw the graph: no layout\x1b[0m
! Saved shop.html; open it in a browser.
