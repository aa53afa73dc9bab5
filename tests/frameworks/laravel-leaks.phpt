--TEST--
The summary names first what a Laravel queue worker leaks: a static cache, listeners, a query log, generators
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_LARAVEL'), 'needs the Laravel application');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$file = scratch() . '/worker.xprof';
foreach (['static' => 100, 'listener' => 100, 'query-log' => 200, 'generator' => 50] as $leak => $jobs) {
    $summary = output_of([
        getenv('TEST_PHP_EXECUTABLE'), __DIR__ . '/../../bin/xprof', 'run', '--flags', 'holders,sample', '-o', $file,
        __DIR__ . '/leaking-worker.php', getenv('XPROF_TEST_LARAVEL'), $leak, "$jobs",
    ], ['XPROF_EXTENSION' => xprof_library()]);
    $isFirst = preg_match('/\n\nWhat keeps the memory: .*\n  \S+ MiB +(?:\S+ objects +)?(.*\n(?: {10,}.*\n)*)/', $summary, $row);
    echo $isFirst ? preg_replace('/^ +/m', '  ', $row[1]) : $summary;
}
?>
--EXPECTF--
App\Jobs\Memo::$seen[*]
  mostly App\Models\Product × 100
%s->listeners[*]
  a property of Illuminate\Events\Dispatcher
  mostly [*]->App\Jobs\Reprice::{closure:leaking-worker.php:%d}::$product: App\Models\Product × 100
%s->connections[*]->queryLog[*]
  a property of Illuminate\Database\SQLiteConnection
  mostly array × %s
%s->unfinished[*]
  a property of App\Jobs\Exports
  mostly ->App\Jobs\Exports::lines()::$products->items[*]: App\Models\Product × 950
