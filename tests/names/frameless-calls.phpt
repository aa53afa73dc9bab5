--TEST--
Builtins that newer engines call without a frame are counted
--FILE--
<?php
require __DIR__ . '/../show.inc';

function tidy(string $text) { return trim($text) . substr($text, 1) . implode(',', [$text]) . min($text, 'a'); }

tidy(' a ');
xprof_enable();
for ($i = 0; $i < 3; $i++) { tidy(" $i "); }
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>tidy 3
tidy==>implode 3
tidy==>min 3
tidy==>substr 3
tidy==>trim 3
