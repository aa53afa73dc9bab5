--TEST--
The list has each profile's figures per run, follows the directory, and names what cannot be read
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

function show($entries)
{
    foreach ($entries as $entry) {
        echo json_encode([$entry['id'], $entry['subject'], $entry['tags'], $entry['wt']]), " {$entry['problem']}\n";
    }
}

shop('dir/a b&c.xprof', ['runs' => 4, 'labels' => [['route', 'cart']]]);
touch('dir/notes.txt');
$server = new Served('dir');
show($server->data('/')['entries']);
shop('dir/a b&c.xprof');
file_put_contents('dir/cut.xprof', '{"format":"xprof"');
show($server->data('/')['entries']);
?>
--EXPECTF--
["a%r%%r20b%r%%r26c.xprof","GET \/cart","4 runs \u00b7 route=cart",25000] 
["a%r%%r20b%r%%r26c.xprof","GET \/cart","",100000] 
["cut.xprof","","",null] %Scut.xprof%s
