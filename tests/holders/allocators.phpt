--TEST--
With HEAP each path knows the stack that allocated it, also after a merge
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

function make()
{
    return new Node(text(), text(3 << 20));
}

H::$b = new Node();
xprof_enable(XPROF_FLAGS_HOLDERS | XPROF_FLAGS_HEAP);
many(1, 'text');
$first = xprof_stop();
xprof_enable(XPROF_FLAGS_HOLDERS | XPROF_FLAGS_HEAP);
H::$a = make();
$profile = xprof_stop();
foreach ([$profile, Xprof\Profile::merge([$first, $profile])] as $profile) {
    $names = array_column([...$profile->nodes()], 'name');
    echo json_encode(array_map(fn ($row) => $names[$row['allocator'] ?? -1] ?? null, tree($profile))), "\n";
}
?>
--EXPECT--
{"H::$a":"make","H::$a->left":"str_repeat","H::$a->right":"str_repeat","H::$b":null}
{"H::$a":"make","H::$a->left":"str_repeat","H::$a->right":"str_repeat","H::$b":null}
