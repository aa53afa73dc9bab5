--TEST--
After a fatal error inside a statement, shutdown functions are not beneath it
--EXTENSIONS--
sqlite3
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(getenv('USE_ZEND_ALLOC') === '0', 'PHP itself leaks the connection, which Memcheck reports');
?>
--INI--
display_errors=0
--FILE--
<?php
require __DIR__ . '/../io.inc';

function fail(): void
{
    eval('function leaf() {}');
}

function report(): void
{
    $edges = xprof_disable();
    echo calls_to($edges, 'sql::SELECT fail()'), ' ', $edges['main()==>report']['ct'], "\n";
}

$db = new SQLite3(':memory:');
$db->createFunction('fail', 'fail');
register_shutdown_function('report');
xprof_enable(XPROF_FLAGS_IO);
$db->exec('SELECT fail()');
?>
--EXPECT--
1 1
