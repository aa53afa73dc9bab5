--TEST--
The walk runs no code, wakes no lazy object, changes no count and no byte, records no data, and does not recurse
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Nosy extends ArrayObject
{
    public function __get($name)
    {
        echo "__get\n";
    }

    public function __debugInfo(): array
    {
        echo "__debugInfo\n";
        return [];
    }

    public function count(): int
    {
        echo "count\n";
        return 0;
    }

    public function load($class)
    {
    }
}

function dump(): string
{
    ob_start();
    debug_zval_dump(H::$c, spl_autoload_functions()[0]);
    return preg_replace('/^__debugInfo\n/m', '', ob_get_clean());
}

$secret = strrev('terces');
H::$a = [
    new Nosy([$secret => $secret]), new DateTime(), new SplFixedArray(3), new SplMinHeap(), new ReflectionClass('H'),
    new IteratorIterator(new ArrayIterator([text()])), (object) [$secret => text()], fopen('php://memory', 'w'),
];
$GLOBALS[$secret] = text();
define(strtoupper($secret), text());
H::$c = fn () => null;
spl_autoload_register(H::$c);
spl_autoload_register([H::$a[0], 'load']);
if (PHP_VERSION_ID >= 80400) {
    $class = new ReflectionClass(Node::class);
    $big = text(50_000);
    H::$b = [$class->newLazyGhost(fn () => print("woken $big")), $class->newLazyProxy(fn () => new Node(text(70_000)))];
    H::$b[1]->left;
    unset($big);
}

// The first profile of a process sets up what xprof keeps on the heap.
$export = walk()->export('xprof');
H::$a[] = [new Nosy(), new SplFixedArray(1), new IteratorIterator(new EmptyIterator())];
[$dump, $roots] = [dump(), gc_status()['roots']];
xprof_enable(XPROF_FLAGS_HOLDERS);
$usage = memory_get_usage();
xprof_snapshot();
$usageAfter = memory_get_usage();
$rootsAfter = gc_status()['roots'];
$profile = xprof_stop();
var_dump($usageAfter === $usage, $rootsAfter === $roots, dump() === $dump, stripos($export, $secret));
var_dump(PHP_VERSION_ID < 80400 || tree($profile)['H::$b[*]->{lazy}']['bytes'] > 120_000);

// Too deep for a fiber's C stack, and taken apart by hand, since PHP would free them recursively.
H::$a = H::$b = null;
for ($i = 0; $i < 30_000; $i++) {
    [H::$a, H::$b] = [new Node(H::$a), [H::$b]];
}
ini_set('fiber.stack_size', '128K');
$fiber = new Fiber('walk');
$fiber->start();
$rows = tree($fiber->getReturn());
var_dump($rows['H::$a']['objects'], $rows['H::$b']['bytes'] > 30_000 * 56);
while (H::$a) {
    [H::$a, H::$b] = [H::$a->left, H::$b[0]];
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(false)
bool(true)
int(30000)
bool(true)
