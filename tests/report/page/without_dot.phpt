--TEST--
Without Graphviz the report is written, and it and the command say how to get it
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

echo xprof('report', '-o', 'shop.html', shop());
echo page_data(file_get_contents('shop.html'))['graphs']['wt']['problem'];
?>
--EXPECTF--
! Note: The call graph needs Graphviz's dot, %s Install Graphviz (apt install graphviz, %s), then make this report again.
! Saved shop.html; open it in a browser.
The call graph needs Graphviz's dot, %s
