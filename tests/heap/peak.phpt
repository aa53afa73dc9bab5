--TEST--
at_peak is what each stack held at the high-water mark, though it was freed long before the end
--FILE--
<?php
function block(int $megabytes) { return str_repeat('x', $megabytes << 20); }
function small_spike() { block(3); }
function base() { return block(2); }
function big_spike() { $a = block(4); $b = block(4); return $a === $b; }
function late() { return block(5); }

xprof_enable(XPROF_FLAGS_HEAP);
small_spike();
$base = base();
big_spike();
$base = null;
$late = late();
foreach (xprof_disable() as $edge => $cost) {
    if (str_starts_with($edge, 'main()')) {
        echo $edge, ' ', $cost['at_peak'] >> 20, ' ', $cost['live'] >> 20, "\n";
    }
}
?>
--EXPECT--
main()==>small_spike 0 0
main()==>base 2 0
main()==>big_spike 8 0
main()==>late 0 5
main() 10 5
