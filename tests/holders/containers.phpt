--TEST--
Closures, generators, fibers, weak references and builtin containers have exact sizes
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

function rows()
{
    $buffer = many(3, fn () => text());
    foreach (many(2, fn () => new Node()) as $node) {
        yield text();
    }
}

function outer()
{
    yield from rows();
}

function wait()
{
    $local = new Node(text());
    Fiber::suspend();
}

function listener(Node $job)
{
    return function () use ($job) {
    };
}

function fill(object $container, string $method): object
{
    many(20, fn ($i) => $container->$method(new Node(text()), ...$container instanceof SplPriorityQueue ? [$i] : []));
    return $container;
}

check('closures', function () {
    H::$a = many(5, fn () => listener(new Node()));
    H::$b = (new Node(text()))->__construct(...);
});
check('a generator', fn () => (H::$a = rows())->current());
check('a generator that is not begun, and one that is done', function () {
    H::$a = rows();
    iterator_to_array(H::$b = rows());
});
check('a fiber that is not begun', fn () => H::$a = new Fiber(listener(new Node())));
check('a weak reference', fn () => H::$a = WeakReference::create(H::$b = new Node(text())));
check('a weak map', function () {
    H::$b = new WeakMap();
    H::$b[H::$a = new Node()] = new Node(text());
});
check('a key of two maps and a weak reference', function () {
    H::$b = [new WeakMap(), new WeakMap(), WeakReference::create(H::$a = new Node())];
    H::$b[0][H::$a] = text();
    H::$b[1][H::$a] = text();
});
check('SplQueue', fn () => H::$a = fill(new SplQueue(), 'push'));
check('SplObjectStorage', fn () => H::$a = fill(new SplObjectStorage(), 'offsetSet'));
check('SplFixedArray', fn () => H::$a = SplFixedArray::fromArray(many(20, fn () => new Node())));
check('ArrayObject', fn () => H::$a = fill(new ArrayObject(), 'append'));

echo "with parts that are not measured\n";
H::$a = fill(new SplPriorityQueue(), 'insert');
(H::$b = outer())->current();
(H::$c = new Fiber('wait'))->start();
print_tree(tree(walk()));
?>
--EXPECT--
closures
  H::$a: 1 array, 10 objects
  H::$a[*]: 5 Closure, 10 objects
  H::$a[*]->{closure}::$job: 5 Node, 5 objects
  H::$b: 1 Closure, 2 objects
  H::$b->Node::__construct()::$this: 1 Node, 1 objects
  H::$b->Node::__construct()::$this->left: 1 string, 0 objects
a generator
  H::$a: 1 Generator, 3 objects
  H::$a->rows()::$buffer: 1 array, 0 objects
  H::$a->rows()::$buffer[*]: 3 string, 0 objects
  H::$a->rows()::{foreach}: 1 array, 1 objects
  H::$a->rows()::{foreach}[*]: 1 Node, 1 objects
  H::$a->{yielded}: 1 string, 0 objects
  {shared} H::$a->rows()::$node: 1 Node, 1 objects, also H::$a->rows()::{foreach}[*]
a generator that is not begun, and one that is done
  H::$a: 1 Generator, 1 objects
  H::$b: 1 Generator, 1 objects
  H::$b->{yielded}: 1 string, 0 objects
a fiber that is not begun
  H::$a: 1 Fiber, 3 objects
  H::$a->{callback}: 1 Closure, 2 objects
  H::$a->{callback}->{closure}::$job: 1 Node, 1 objects
a weak reference
  H::$a: 1 WeakReference, 1 objects
  H::$b: 1 Node, 1 objects
  H::$b->left: 1 string, 0 objects
a weak map
  H::$a: 1 Node, 2 objects
  H::$a->{WeakMap value}: 1 Node, 1 objects
  H::$a->{WeakMap value}->left: 1 string, 0 objects
  H::$b: 1 WeakMap, 1 objects
a key of two maps and a weak reference
  H::$a: 1 Node, 1 objects
  H::$a->{WeakMap value}: 2 string, 0 objects
  H::$b: 1 array, 3 objects
  H::$b[*]: 3, 3 objects
SplQueue
  H::$a: 1 SplQueue, 21 objects
  H::$a[*]: 20 Node, 20 objects
  H::$a[*]->left: 20 string, 0 objects
SplObjectStorage
  H::$a: 1 SplObjectStorage, 21 objects
  H::$a[*]: 20 Node, 20 objects
  H::$a[*]->left: 20 string, 0 objects
SplFixedArray
  H::$a: 1 SplFixedArray, 21 objects
  H::$a[*]: 20 Node, 20 objects
ArrayObject
  H::$a: 1 ArrayObject, 21 objects
  H::$a->{internal}: 1 array, 20 objects
  H::$a->{internal}[*]: 20 Node, 20 objects
  H::$a->{internal}[*]->left: 20 string, 0 objects
with parts that are not measured
  H::$a: 1 SplPriorityQueue, 21 objects
  H::$a[*]: 20 Node, 20 objects
  H::$a[*]->left: 20 string, 0 objects
  H::$b: 1 Generator, 4 objects
  H::$b->{yield from}: 1 Generator, 3 objects
  H::$b->{yield from}->rows()::$buffer: 1 array, 0 objects
  H::$b->{yield from}->rows()::$buffer[*]: 3 string, 0 objects
  H::$b->{yield from}->rows()::{foreach}: 1 array, 1 objects
  H::$b->{yield from}->rows()::{foreach}[*]: 1 Node, 1 objects
  H::$b->{yield from}->{yielded}: 1 string, 0 objects
  H::$c: 1 Fiber, 2 objects
  H::$c->wait()::$local: 1 Node, 1 objects
  H::$c->wait()::$local->left: 1 string, 0 objects
  {shared} H::$b->{yield from}->rows()::$node: 1 Node, 1 objects, also H::$b->{yield from}->rows()::{foreach}[*]
