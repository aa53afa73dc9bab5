--TEST--
Rows can be counted, read twice and at once, and outlive their profile
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$nodes = Profile::load(sample_path('sampled'))->nodes();
$pairs = 0;
foreach ($nodes as $outer) {
    foreach ($nodes as $inner) {
        $pairs++;
    }
}
var_dump(count($nodes), $pairs);
$iterator = $nodes->getIterator();
unset($nodes);
for ($i = 0; $i < 6; $i++, $iterator->next()) {
    echo $iterator->valid() ? "{$iterator->key()} {$iterator->current()['name']}" : gettype($iterator->current()), "\n";
}
?>
--EXPECT--
int(4)
int(16)
0 main()
1 work
2 work
3 usleep
NULL
NULL
