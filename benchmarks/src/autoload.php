<?php

// The start of every benchmark script: loads the classes here and in tools/site, and makes a failure one line.

declare(strict_types=1);

require dirname(__DIR__, 2) . '/tools/site/autoload.php';

spl_autoload_register(static function (string $class): void {
    if (str_starts_with($class, 'Benchmark\\')) {
        require __DIR__ . '/' . strtr(substr($class, strlen('Benchmark\\')), '\\', '/') . '.php';
    }
});

set_exception_handler(static function (Throwable $failure): void {
    fwrite(STDERR, "bench: {$failure->getMessage()}\n");
    exit(1);
});
