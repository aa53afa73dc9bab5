--TEST--
Several files are merged, and a base makes a comparison
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

foreach (['a' => 1, 'b' => 20, 'c' => 300] as $name => $time) {
    profile("dir/$name.xprof", ['f' => ['wt' => $time]]);
}
$server = new Served('dir');
print_stacks($server->data('/report?file=a.xprof&file=b.xprof'));
print_stacks($server->data('/report?file=c.xprof&base=a.xprof&base=b.xprof'));
?>
--EXPECT--
main() 21
main() f 21
main() 21 -> 300
main() f 21 -> 300
