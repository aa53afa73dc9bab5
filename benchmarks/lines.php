<?php

// How far the sampled shares of lines are from their timed shares, with and without opcache and the JIT.
// The reference is each part's CPU time in a function of its own.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

const ENGINES = [
    'no opcache' => ['opcache.enable_cli=0'],
    'opcache' => [],
    'tracing JIT' => ['opcache.jit=tracing', 'opcache.jit_buffer_size=32M'],
    'function JIT' => ['opcache.jit=function', 'opcache.jit_buffer_size=32M'],
];

Options::parse();

$errors = [];
foreach (ENGINES as $settings) {
    $figures = Setup::idle('off')->with($settings)->figuresOf(__DIR__ . '/programs/known-lines.php');
    foreach ($figures as $code => $differences) {
        $errors[$code][] = sprintf('%.1f', max(array_map(abs(...), [0.0, ...$differences])) * 100);
    }
}
$table = new Table("The largest error of one part's share of its function, in percentage points", [
    'the parts                                  ',
    ...array_map(static fn (string $engine): string => " $engine", array_keys(ENGINES)),
]);
foreach ($errors as $code => $cells) {
    $table->row($code, ...$cells);
}
