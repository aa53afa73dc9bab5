<?php

// A program for other profilers to record: true recursion, and functions under methods and closures of the same name.

class Rows implements Countable
{
    public function __construct(private array $rows, private ?Rows $rest = null)
    {
    }

    public function next(): void
    {
        next($this->rows);
        $this->rest?->next();
    }

    public function count(): int
    {
        return array_sum(array_map(fn () => outside_of_class(), $this->rows));
    }

    public function walk(): void
    {
        walk(2);
    }
}

function outside_of_class(): int
{
    return (fn () => spin())();
}

function spin(): int
{
    for ($end = hrtime(true) + 2000000; hrtime(true) < $end;) {
        for ($i = 0; $i < 5000; $i++) {
            $end += $i - $i;
        }
    }
    return 1;
}

function walk(int $depth): void
{
    $depth ? walk($depth - 1) : spin();
}

function is_even(int $number): bool
{
    return $number ? is_odd($number - 1) : (bool) spin();
}

function is_odd(int $number): bool
{
    return $number && is_even($number - 1);
}

function program(): void
{
    $rows = new Rows([1, 2], new Rows([3]));
    $rows->next();
    $rows->count();
    $rows->walk();
    walk(3);
    is_even(4);
    $inner = new class {
        public function handle(): void
        {
            spin();
        }
    };
    (new class {
        public function handle(object $next): void
        {
            $next->handle();
        }
    })->handle($inner);
}
