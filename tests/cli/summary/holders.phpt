--TEST--
What keeps the memory comes first in a summary, is blamed for running out of it, and is compared by diff
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$sample = file_get_contents(__DIR__ . '/../../format/version-1/holders.xprof');
file_put_contents('before.xprof', $sample);
echo section(xprof('summary', 'before.xprof')->out, 'What keeps the memory');

// The listeners grow by little beside their container, and what had one holder gets a second.
$grown = strtr($sample, ['2500000,320' => '2560000,330', '2400000,319' => '2460000,329', '2390000,319' => '2450000,329',
    '2000000,300' => '2060000,310', '1900000,300' => '1960000,310', '700000,40' => '690000,39',
    '[-1,"variable","Memo' => '[-1,"shared","Memo', '"normal"' => '"memory"']);
file_put_contents('after.xprof', $grown);
echo section(xprof('diff', 'before.xprof', 'after.xprof')->out, 'What keeps the memory');
echo json_encode(xprof_json('diff', 'before.xprof', 'after.xprof')['holders'][0]), "\n";
echo section(xprof('diff', 'after.xprof', 'before.xprof')->out, 'What keeps the memory');
$summary = xprof_json('summary', 'after.xprof');
echo $summary['findings'][0]['text'], "\n", $summary['holders'][1]['allocated_by'], "\n";
?>
--EXPECT--
What keeps the memory: 11.9 MiB
  3.81 MiB  5,000 objects  Memo::$seen[*]
                           mostly Job × 5,000
                           allocated by handle
  1.91 MiB    300 objects  App::$instance->services[*]->listeners[*]
                           a property of Events
                           mostly ->{closure:worker.php:9}::$job: Job × 200
                           allocated by handle
   684 KiB     40 objects  {uncollected cycles}
                           mostly Job × 40
                           allocated by handle
   391 KiB     19 objects  App::$instance->services[*] (the rest)
                           a property of App
  4.77 MiB                 {compiled code}
   293 KiB                 {unattributed}
  97.7 KiB      1 object   all other holders
What keeps the memory: from 11.9 MiB to 12.0 MiB (+48.8 KiB)
  +58.6 KiB  +10 objects  App::$instance->services[*]->listeners[*]
                          from 1.91 MiB to 1.96 MiB
  -9.77 KiB   -1 object   {uncollected cycles}
                          from 684 KiB to 674 KiB
{"path":"App::$instance->services[*]->listeners[*]","before":2000000,"after":2060000,"change":60000,"objects":10}
What keeps the memory: from 12.0 MiB to 11.9 MiB (-48.8 KiB)
  -58.6 KiB  -10 objects  App::$instance->services[*]->listeners[*]
                          from 1.96 MiB to 1.91 MiB
  +9.77 KiB   +1 object   {uncollected cycles}
                          from 674 KiB to 684 KiB
{shared} Memo::$seen[*] kept 3.81 MiB when the program reached memory_limit. Most of it was allocated by handle.
handle
