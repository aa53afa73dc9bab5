<?php

// Measures an application's request, up to the end of its shutdown functions.

declare(strict_types=1);

namespace Benchmark\Accuracy;

// Not by an autoloader, which would be called for each of the application's classes too.
foreach (['Profiler', 'Accuracy/Reading', 'Accuracy/Stopwatch', 'Web/Report'] as $class) {
    require dirname(__DIR__) . "/src/$class.php";
}

// The applications draw lots for chores. With one seed, every request makes the same calls.
mt_srand(1);

register_shutdown_function(register_shutdown_function(...), (new Stopwatch())->stop(...));
