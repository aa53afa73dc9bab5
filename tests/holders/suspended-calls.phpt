--TEST--
What a fiber is iterating, calling back or about to pass to a call is the fiber's
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

const BYTES = 200_000;

function rows(callable $wait, int $at = 0): Generator
{
    $buffer = text(BYTES);
    $at && yield;
    $wait();
    yield;
}

function delegate(iterable $inner): Generator
{
    yield from $inner;
}

function relay(callable $wait): Generator
{
    foreach (rows($wait) as $row) {
        yield $row;
    }
}

function descend(int $depth, callable $wait): void
{
    $depth ? descend($depth - 1, $wait) : iterator_count(rows($wait));
}

function take(...$arguments): void
{
}

final class Aggregate implements IteratorAggregate
{
    public function __construct(private Closure $wait)
    {
    }

    public function getIterator(): Generator
    {
        return rows($this->wait);
    }
}

final class Cursor extends EmptyIterator
{
    public function __construct(private Closure $wait, private string $buffer)
    {
    }

    public function rewind(): void
    {
        ($this->wait)();
    }

    public function take($argument): void
    {
    }
}

final class Magic
{
    public function __construct(private Closure $wait, private string $buffer)
    {
    }

    public function __get($name)
    {
        ($this->wait)();
    }
}

$cases = [
    'first round' => function ($wait) { foreach (rows($wait) as $row); },
    'later round' => function ($wait) { foreach (rows($wait, 1) as $row); },
    'in a variable' => function ($wait) { $rows = rows($wait); foreach ($rows as $row); },
    'by a method' => fn ($wait) => rows($wait)->current(),
    'by a builtin' => fn ($wait) => iterator_to_array(rows($wait)),
    'spread in an array' => fn ($wait) => [...rows($wait)],
    'spread in a call' => fn ($wait) => take(...rows($wait)),
    'yield from' => function ($wait) { foreach (delegate(delegate(rows($wait))) as $row); },
    'yield from, later' => function ($wait) { foreach (delegate(delegate(rows($wait, 1))) as $row); },
    'yield from an aggregate' => function ($wait) { foreach (delegate(new Aggregate($wait)) as $row); },
    'foreach in a generator' => function ($wait) { foreach (relay($wait) as $row); },
    'aggregate' => function ($wait) { foreach (new Aggregate($wait) as $row); },
    'iterator' => function ($wait) { foreach (new Cursor($wait, text(BYTES)) as $row); },
    'wrapped' => function ($wait) { foreach (new IteratorIterator(rows($wait)) as $row); },
    'magic method' => fn ($wait) => (new Magic($wait, text(BYTES)))->missing,
    'callback' => fn ($wait) => array_map([new Magic($wait, text(BYTES)), '__get'], [1]),
    'iterator in a variable' => function ($wait) { $rows = new Cursor($wait, text(BYTES)); foreach ($rows as $row); },
    'deep' => fn ($wait) => descend(1000, $wait),
    'argument' => fn ($wait) => take(take(1), text(BYTES), take(2, $wait())),
    'receiver' => fn ($wait) => (new Cursor($wait, text(BYTES)))->take($wait()),
    'inner fiber' => function ($wait) {
        $inner = new Fiber(fn () => [...rows(Fiber::suspend(...))]);
        $inner->start();
        $wait();
    },
];

function largest(Xprof\Profile $profile): array
{
    $rows = array_filter(tree($profile, '//'), fn ($row) => $row['parent'] === null);
    $rows = array_filter($rows, fn ($row) => !in_array($row['kind'], ['engine', 'unattributed']));
    usort($rows, fn ($a, $b) => $b['bytes'] <=> $a['bytes']);
    return $rows[0];
}

foreach ($cases as $title => $case) {
    H::$a = new Fiber($case);
    H::$a->start(Fiber::suspend(...));
    $row = largest(walk());
    $freed = free('a');
    // PHP 8.6 keeps a fiber's stack for the next one.
    if ($row['path'] !== 'H::$a' || $row['bytes'] < max(BYTES, $freed - 1000)) {
        echo "$title: $row[path] has $row[bytes] bytes; the fiber frees $freed\n";
    }

    // The same while it runs: in the program itself, and in a fiber that has resumed another.
    $look = function () use ($title) {
        $row = largest(walk());
        echo $row['kind'] === 'unseen' || $row['bytes'] < BYTES ? "$title, running: $row[path]\n" : '';
    };
    $case($look);
    (new Fiber($case))->start(fn () => (new Fiber($look))->start());
}

H::$a = new Fiber($cases['first round']);
H::$a->start(Fiber::suspend(...));
print_tree(tree(walk(), '/H::.*buffer/'));
// Before 8.1.15, PHP's shutdown destroys the generator while its fiber is still inside it.
free('a');
?>
--EXPECT--
  H::$a->{closure}::{foreach}->rows()::$buffer: 1 string, 0 objects
