--TEST--
A statement that is suspended with its fiber counts once, and has no part in what runs meanwhile
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

function pause(): void
{
    Fiber::suspend();
}

$db = new SQLite3(':memory:');
$db->createFunction('pause', 'pause');
$fiber = new Fiber(fn () => $db->exec('SELECT pause()'));
xprof_enable(XPROF_FLAGS_IO);
$fiber->start();
leaf();
$fiber->resume();
$profile = xprof_stop();
show_io($profile);
echo $profile->edges()['main()==>leaf']['ct'], "\n";
?>
--EXPECT--
SQLite3::exec==>sql::SELECT pause() 1
sql::SELECT pause()==>pause 1
1
