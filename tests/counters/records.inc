<?php

// Writes counters as docs/formats.md describes them, without the extension's help.

namespace Counters;

const HOUR_US = 3_600_000_000;

function numbers(int ...$numbers): string
{
    $bytes = '';
    foreach ($numbers as $number) {
        for (; $number >= 128; $number >>= 7) {
            $bytes .= chr($number & 127 | 128);
        }
        $bytes .= chr($number);
    }
    return $bytes;
}

function bucket(int $duration): int
{
    for ([$bucket, $scale] = [100, 1]; $duration > 1000 * $scale; $scale *= 10) {
        $bucket += 160;
    }
    $part = $duration / $scale;
    $step = $part <= 200 ? ($part - 100) / 2 : ($part <= 500 ? 10 + $part / 5 : 60 + $part / 10);
    return $duration <= 100 ? $duration : $bucket + (int) ceil($step);
}

/** The figures of requests with these durations, each with 1 MB and three statements. */
function figures(array $durations): string
{
    $counts = array_count_values(array_map(bucket(...), $durations));
    $all = array_replace(array_fill_keys(range(min(array_keys($counts)), max(array_keys($counts))), 0), $counts);
    [$count, $total] = [count($durations), array_sum($durations)];
    $sums = [$total, $total >> 1, $count << 20, $count, 3 * $count, $total >> 2, 0, 0];
    return numbers(max($durations), ...$sums, ...[array_key_first($all)], ...$all);
}

function frame(string $body, int $version = 1): string
{
    $checked = pack('Cv', $version, strlen($body)) . $body;
    return "\xFE" . pack('V', crc32($checked)) . $checked;
}

function record(
    string $route,
    string $figures,
    int $start,
    string $release = '',
    string $host = 'a',
    int $span = 0,
): string {
    $names = array_map(fn (string $name) => numbers(strlen($name)) . $name, [$route, $release, $host]);
    return frame(implode($names) . numbers(1, 0, 0, $start, $span) . $figures);
}

/** This user's folder of counters in a folder of profiles. */
function folder_in(string $profiles): string
{
    $folder = "$profiles/.counters/" . fileowner($profiles);
    is_dir($folder) || mkdir($folder, 0700, true);
    return $folder;
}

/** The number of requests by route, and of those that failed by route and `!`. */
function counts(string $profiles, bool $with_expired = false): array
{
    $counts = [];
    $folders = glob("$profiles/.counters/*");
    foreach (\Xprof\Profile::counters($folders, fn ($route) => $route, withExpired: $with_expired)['sums'] as $sum) {
        $counts[$sum['group'] . ($sum['failed'] ? '!' : '')] = array_sum($sum['buckets']);
    }
    ksort($counts);
    return $counts;
}

function show(string $profiles, bool $with_expired = false): void
{
    echo json_encode(counts($profiles, $with_expired), JSON_UNESCAPED_SLASHES), "\n";
}

/** Counts jobs in a child, and prints what that does. */
function run_jobs(string $profiles, int $count = 1, string ...$settings): void
{
    $code = "for (\$i = 0; \$i < $count; \$i++) { xprof_auto_start('job'); xprof_auto_save(); }";
    echo \php(["xprof.output_dir=$profiles", 'xprof.request_rate=1000000000', ...$settings], $code);
}
