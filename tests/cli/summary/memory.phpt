--TEST--
With the heap recorded, the summary leads with who held it, and names the caller of a builtin
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$heap = fn (int $peak, int $live) => [
    'wt' => 1000, 'alloc' => $peak << 21, 'alloc_ct' => 1, 'live' => $live << 20, 'live_ct' => 1, 'at_peak' => $peak << 20,
];
profile('p.xprof', [
    'App\export;App\buffer;str_repeat' => $heap(30, 0),
    'App\export;App\pad;str_repeat' => $heap(2, 0),
    'App\Cache::put' => $heap(8, 8),
], ['gc' => ['runs' => 0], 'objects' => [['App\Row', 5000], ['Closure', 2]]]);
echo strstr(xprof('summary', 'p.xprof')->out, "\nWall time", true);
?>
--EXPECT--
3.00 ms, 7 calls, 80.0 MiB allocated, 40.0 MiB held at the peak, 8.00 MiB held at the end

What to fix
  Nothing stands out.

Who held the memory at its peak: 40.0 MiB
      self      %  function        called from
  30.0 MiB  75.0%  str_repeat      App\buffer
  8.00 MiB  20.0%  App\Cache::put
  2.00 MiB   5.0%  str_repeat      App\pad

Who still held memory at the end: 8.00 MiB
      self     %  function
  8.00 MiB  100%  App\Cache::put

Objects alive at the end: 5,002
  objects  class
    5,000  App\Row
        2  Closure

Who allocated the most: 80.0 MiB
      self      %  function        called from
  60.0 MiB  75.0%  str_repeat      App\buffer
  16.0 MiB  20.0%  App\Cache::put
  4.00 MiB   5.0%  str_repeat      App\pad
