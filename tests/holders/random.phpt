--TEST--
In random graphs each variable has the size that PHP frees without it
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

for ($seed = 1; $seed <= (getenv('XPROF_TEST_GRAPHS') ?: 40); $seed++) {
    mt_srand($seed);
    check("seed $seed", function () {
        $nodes = many(mt_rand(2, 40), fn () => new Node());
        $values = [...$nodes, text(), text(300)];
        $pick = function () use (&$values) {
            return $values[mt_rand(0, count($values) - 1)];
        };
        for ($edges = mt_rand(0, 3 * count($nodes)); $edges--;) {
            [$node, $other] = [$nodes[array_rand($nodes)], $nodes[array_rand($nodes)]];
            match (mt_rand(0, 5)) {
                0 => $node->data = $values[] = [$pick(), $pick()],
                1 => $node->data = &$other->left,
                2, 3 => $node->left = $pick(),
                4, 5 => $node->right = $pick(),
            };
        }
        [H::$a, H::$b, H::$c] = [$pick(), new Node($pick()), [$pick(), $pick()]];
    }, false);
}
echo "done\n";
?>
--EXPECT--
done
