--TEST--
The heaviest path keeps both its ends
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$stack = implode(';', array_map(fn ($number) => "App\\f$number", range(1, 20)));
echo section(xprof('summary', profile('p.xprof', [$stack => ['wt' => 1000]]))->out, 'The heaviest');
?>
--EXPECT--
The heaviest path
    total     %  each calls the next
  1.00 ms  100%  App\f1
  1.00 ms  100%  App\f2
                 … 13 more
  1.00 ms  100%  App\f16
  1.00 ms  100%  App\f17
  1.00 ms  100%  App\f18
  1.00 ms  100%  App\f19
  1.00 ms  100%  App\f20
