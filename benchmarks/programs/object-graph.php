<?php

// object-graph.php COUNT SHAPE: builds that many objects, and walks the heap.
// Prints [CPU seconds of the walk, its resident bytes, CPU seconds of a cycle collection, objects found].

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/../src/autoload.php';

[$count, $shape] = Options::arguments();
$count = max(1, (int) $count);
$usage = static function (): array {
    /** @var array<string, int> $usage */
    $usage = getrusage() ?: [];
    $seconds = static fn (string $kind) => $usage["ru_$kind.tv_sec"] + $usage["ru_$kind.tv_usec"] / 1e6;
    return [$seconds('utime') + $seconds('stime'), $usage['ru_maxrss'] * 1024];
};

gc_disable();
$all = array_fill(0, $count, null);
for ($i = 0, $at = 1, $last = null; $i < $count; $i++) {
    $all[$i] = $item = new class {
        public mixed $one = null;
        public mixed $other = null;
    };
    $at = $at * 48271 % 2147483647;
    [$item->one, $item->other] = match ($shape) {
        'records' => ["name $i", [$i, "tag $i"]],
        'list' => [$last, null],
        default => [$last, $all[$at % ($i + 1)]],
    };
    $last = $item;
}
if ($shape === 'random' && isset($all[0])) {
    $all[0]->one = $last;
}

xprof_enable(XPROF_FLAGS_HOLDERS);
$before = $usage();
$profile = xprof_stop();
$after = $usage();
gc_collect_cycles();
$found = array_sum(array_column($profile?->holders() ?? [], 'objects'));
echo json_encode(['walk' => [$after[0] - $before[0], $after[1] - $before[1], $usage()[0] - $after[0], $found]]);
