--TEST--
A collector that walks a growing graph and frees nothing is pointed out
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php class Node { public $parent, $children = []; }
    function build($root) {
        for ($count = 0; $count < 50000; $count++) {
            $node = new Node();
            $node->parent = $root;
            $root->children[] = $node;
        }
        for ($count = 0; $count < 30; $count++) {
            $again = $root;
            unset($again);
            gc_collect_cycles();
        }
    }
    build(new Node());');
echo preg_replace('/[\d.,]+(%| .?s\b)|\d[\d,]+/u', 'N', section(xprof('run', 'app.php')->err, 'The cycle collector'));
?>
--EXPECT--
The cycle collector: N (N), and it frees little
  N runs, mostly under build, the longest N, examined N roots and freed 0 values.
