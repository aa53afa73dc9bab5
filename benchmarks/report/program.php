<?php

// What is profiled to have something to draw: program.php empty|parser|large|fibers

declare(strict_types=1);

// The large program has 300 functions, and calls among them at random until it has made more stacks than are kept.
$large = static function (): \Closure {
    mt_srand(1);
    for ($i = 0; $i < 300; $i++) {
        eval('namespace Module' . $i % 12 . "; function step$i(int \$calls): void {
            for (\$left = \$calls - 1; \$left > 0; \$left -= \$part) {
                \$part = \\mt_rand(1, \\intdiv(\$left * 3 + 3, 4));
                \$next = \\mt_rand(0, 299);
                ('Module' . \$next % 12 . '\\step' . \$next)(\$part);
            }
        }");
    }
    return static fn (): mixed => eval('Module0\step0(450_000);');
};

// 400 fibers take turns, and fill the timeline.
$fibers = static function (): void {
    $work = static function (): void {
        for ($turn = 0; $turn < 20; $turn++) {
            array_map(static fn (int $round): string => hash('sha256', str_repeat('x', $round << 12)), [1, 2]);
            \Fiber::suspend();
        }
    };
    $fibers = array_map(static fn (): \Fiber => new \Fiber($work), range(1, 400));
    for ($turn = 0; $turn <= 20; $turn++) {
        array_map(static fn (\Fiber $fiber): mixed => $turn === 0 ? $fiber->start() : $fiber->resume(), $fibers);
    }
};

[, $size] = array_values(array_filter((array) $_SERVER['argv'], is_string(...)));
$work = match ($size) {
    'large' => $large(),
    'fibers' => $fibers,
    'parser' => require dirname(__DIR__) . '/workloads/parser.php',
    default => static fn (): int => 0,
};
is_callable($work) && $work();
