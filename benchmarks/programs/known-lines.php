<?php

// Samples functions of several parts, a line each. Prints for each part its sampled share minus its timed share.
//
// A part is timed in a function that has nothing else, since a timer between two lines would add a safe point there.
// The functions take turns, and both sides go by CPU time, so other processes hardly disturb them.

declare(strict_types=1);

namespace Benchmark;

const TURNS = 40;
const OPERATIONS = ['$copy = $list; $copy[] = $i;', '$joined = $text . $i;', '$n += (int) ($list == $twin);'];
/** The rounds of the function's loop, its parts, and what else the loop holds. */
const CASES = [
    'four loops' => [1, [
        'for ($j = 0; $j < 900000; $j++) { $n = ($n + $j) % 1009; }',
        'for ($j = 0; $j < 100000; $j++) { $map[$j % 977] = $j; }',
        'for ($j = 0; $j < 60000; $j++) { $joined = "row $j of $n"; }',
        'for ($j = 0; $j < 20000; $j++) { $n += crc32(md5((string) $j)) % 7; }',
    ]],
    'calls, in one loop' => [3000, [
        '$joined = md5(substr($text, 0, 900) . $i);',
        '$n += \Benchmark\spin($i);',
        '$n += preg_match("/y$/", substr($text, 0, 9000));',
    ]],
    'copying and comparing, in one loop' => [400, OPERATIONS],
    'the same in a generator' => [400, OPERATIONS, 'if ($i < 0) { yield; }'],
    'arithmetic, in one loop' => [200000, [
        '$n = ($n + $i) % 1009;',
        '$n = (($n * 31 + 7) % 1013 * 37 + 11) % 1019;',
        '$n = ((($n * 41 + 13) % 1021 * 43 + 17) % 1031 * 47 + 19) % 1033;',
    ]],
];
const FIRST_PART_LINE = 3;

function spin(int $n): int
{
    for ($i = 0; $i < 200; $i++) {
        $n = ($n + $i) % 1009;
    }
    return $n;
}

/**
 * @param list<string> $parts
 * @return \Closure(): int runs the function, and returns its CPU time
 */
function compile(int $rounds, array $parts, string $extra): \Closure
{
    $path = sys_get_temp_dir() . '/xprof-lines-' . bin2hex(random_bytes(8)) . '.php';
    $body = implode("\n", $parts);
    file_put_contents($path, "<?php return function (\$list, \$twin, \$text, \$n) {\n"
        . "for (\$i = 0; \$i < $rounds; \$i++) {\n$body\n$extra }"
        . " return [\$n, \$copy ?? 0, \$joined ?? 0, \$map ?? 0]; };");
    $function = require $path;
    unlink($path);
    assert($function instanceof \Closure);
    $arguments = [range(0, 2000), range(0, 2000), str_repeat('x', 100000), 1];
    return static function () use ($function, $arguments): int {
        $start = cpuTime();
        $result = $function(...$arguments);
        if ($result instanceof \Generator) {
            $result->current();
        }
        return cpuTime() - $start;
    };
}

function cpuTime(): int
{
    /** @var array<string, int> $usage */
    $usage = getrusage();
    return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1000000
        + $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec'];
}

$differences = [];
foreach (CASES as $title => $case) {
    [$rounds, $parts, $extra] = $case + [2 => ''];
    $whole = compile($rounds, $parts, $extra);
    $empty = compile($rounds, [], $extra);
    $alone = array_map(static fn (string $part): \Closure => compile($rounds, [$part], $extra), $parts);
    $timed = $sampled = array_fill(0, count($parts), 0);
    $total = 0;
    for ($turn = 0; $turn < TURNS; $turn++) {
        $base = $empty();
        foreach ($alone as $index => $run) {
            $timed[$index] += $run() - $base;
        }
        xprof_enable(XPROF_FLAGS_SAMPLE | XPROF_FLAGS_CPU, ['interval_us' => 100]);
        $whole();
        foreach (xprof_stop()?->lines() ?? [] as $row) {
            $index = $row['line'] - FIRST_PART_LINE;
            $cost = str_contains($row['file'], 'xprof-lines-') ? $row['total_cpu'] ?? 0 : 0;
            $total += $cost;
            if (isset($sampled[$index])) {
                $sampled[$index] += $cost;
            }
        }
    }
    foreach ($timed as $index => $time) {
        $differences[$title][] = $sampled[$index] / max(1, $total) - $time / array_sum($timed);
    }
}
echo json_encode($differences);
