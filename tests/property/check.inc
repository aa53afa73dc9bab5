<?php

// What a generated program needs in order to run and to judge its own profile.

namespace Property;

require_once __DIR__ . '/Log.inc';

final class Oops extends \Exception
{
}

/** Prints each way in which the profile is wrong, and tells whether it is right. */
function check(\Xprof\Profile $profile, int $flags): bool
{
    [$edges, $expected] = [$profile->edges(), Log::take(!($flags & XPROF_FLAGS_NO_BUILTINS))];
    // The loader checks that the tree agrees with the edges, and that spans nest.
    $profile->save($file = tempnam(sys_get_temp_dir(), 'xprof-property-'));
    $loaded = \Xprof\Profile::load($file);
    unlink($file);
    $faults = [
        ...($loaded->edges() === $edges ? [] : ['the saved profile has other edges']),
        ...count_faults($edges, $expected->counts),
        ...($flags & XPROF_FLAGS_TIMELINE ? span_faults($profile, $expected->spans) : []),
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

function span_faults(\Xprof\Profile $profile, array $counts): \Generator
{
    $calls = $open = [];
    foreach ($profile->spans() as $span) {
        ['name' => $name, 'depth' => $depth, 'lane' => $lane, 'at_us' => $start] = $span;
        $calls["$depth $name"] = ($calls["$depth $name"] ?? 0) + $span['calls'];
        if ($depth > 0 && ($open[$lane][$depth - 1] ?? -1) < $start + $span['wt']) {
            yield "the span of $name at $start lies in none of depth " . ($depth - 1);
        }
        $open[$lane][$depth] = max($open[$lane][$depth] ?? 0, $start + $span['wt']);
    }
    $isComplete = $profile->timeline()['complete_from'] === 0;
    foreach (array_keys($counts + $calls) as $key) {
        [$counted, $shown] = [$counts[$key] ?? 0, $calls[$key] ?? 0];
        if ($isComplete ? $shown !== $counted : $shown > $counted) {
            yield "depth $key: the program counted $counted, the spans have $shown";
        }
    }
}
