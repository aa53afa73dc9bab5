<?php

// What a generated program needs in order to run and to judge its own profile.

namespace Property;

require_once __DIR__ . '/Log.inc';

final class Oops extends \Exception
{
}

/** Prints each way in which the profile is wrong, and tells whether it is right. */
function check(array $edges, int $flags): bool
{
    $faults = [
        ...count_faults($edges, Log::takeCounts(!($flags & XPROF_FLAGS_NO_BUILTINS))),
        ...time_faults($edges, 'wt'),
        ...($flags & XPROF_FLAGS_CPU ? time_faults($edges, 'cpu') : []),
    ];
    foreach (array_slice($faults, 0, 20) as $fault) {
        echo "\n  $fault";
    }
    return $faults === [];
}

function count_faults(array $edges, array $counts): \Generator
{
    foreach (array_keys($counts + $edges) as $edge) {
        [$counted, $profiled] = [$counts[$edge] ?? 'no edge', $edges[$edge]['ct'] ?? 'no edge'];
        if ($counted !== $profiled) {
            yield "$edge: the program counted $counted, the profile has $profiled";
        }
    }
}

function time_faults(array $edges, string $metric): \Generator
{
    $own = $callees = [];
    foreach ($edges as $edge => $metrics) {
        [$callee, $caller] = array_reverse(explode('==>', $edge)) + [1 => null];
        $own[$callee][] = $metrics[$metric];
        if ($caller !== null) {
            $callees[$caller][] = $metrics[$metric];
        }
        if ($metrics[$metric] < 0) {
            yield "$edge: $metric is {$metrics[$metric]}";
        }
    }
    foreach ($callees as $name => $times) {
        [$inside, $total] = [array_sum($times), array_sum($own[$name] ?? [])];
        // Times are rounded down, so each edge into the function hides less than a microsecond.
        if ($inside >= $total + count($own[$name] ?? [])) {
            yield "$name: its callees have $metric $inside, itself only $total";
        }
    }
}
