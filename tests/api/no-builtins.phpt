--TEST--
Without builtins, their callbacks go to their caller
--FILE--
<?php
require __DIR__ . '/../show.inc';

function visit($item) { leaf(); }
function work(array $items) { array_map('visit', $items); (new ArrayObject($items))->count(); }

foreach ([0, XPROF_FLAGS_NO_BUILTINS] as $flags) {
    xprof_enable($flags);
    work([1, 2]);
    show(xprof_disable());
    echo "\n";
}
?>
--EXPECT--
array_map==>visit 2
main() 1
main()==>work 1
visit==>leaf 2
work==>ArrayObject::__construct 1
work==>ArrayObject::count 1
work==>array_map 1

main() 1
main()==>work 1
visit==>leaf 2
work==>visit 2
