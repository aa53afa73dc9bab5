--TEST--
A merge leaves out the files that have gone, and says so; a graph is never of other runs than its page
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

foreach (['a' => 1, 'b' => 20] as $name => $time) {
    profile("dir/$name.xprof", ['f' => ['wt' => $time]]);
}
$server = new Served('dir');
print_stacks($data = $server->data('/report?file=gone.xprof&file=a.xprof&file=b.xprof'));
var_dump(str_contains(json_encode($data), '1 file was removed before it could be read'));
echo $server->get('/report?file=gone.xprof&file=gone-too.xprof')[0], "\n";

unlink('dir/a.xprof');
var_dump(str_contains($server->get($data['graphUrl'])[1], 'removed'));
$server->get('/report?file=b.xprof');
var_dump(str_contains($server->get($data['graphUrl'])[1], 'removed'));
?>
--EXPECT--
main() 21
main() f 21
bool(true)
404
bool(false)
bool(true)
