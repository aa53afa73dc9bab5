<?php

require __DIR__ . '/../show.inc';

/** The profile of this work, with these rules of the user's. */
function profile_with(string $rules, Closure $work, int $flags = 0, array $options = []): Xprof\Profile
{
    ini_set('xprof.frames', $rules);
    xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_STACKS | XPROF_FLAGS_NO_BUILTINS | $flags, $options);
    $work();
    return xprof_stop();
}

/** The calls of each template, hook and event. */
function named_frames(Xprof\Profile $profile): array
{
    $calls = [];
    foreach ($profile->functions() as $name => $row) {
        $calls += in_array($row['kind'], ['view', 'hook', 'event'], true) ? [$name => $row['ct']] : [];
    }
    ksort($calls, SORT_STRING);
    return $calls;
}

function show_frames(Xprof\Profile $profile): void
{
    foreach (named_frames($profile) as $name => $calls) {
        echo "$name $calls\n";
    }
}

/** Each stack that ends in leaf(), without main() and closures, and any note. */
function show_leaves(Xprof\Profile $profile): void
{
    ob_start();
    show_paths_to($profile, 'leaf');
    $lines = explode("\n", preg_replace('/(main\(\)|\S*\{closure:[^}]*\}) > /', '', rtrim(ob_get_clean())));
    sort($lines);
    echo implode("\n", $lines), "\n";
    foreach ($profile->meta()['notes'] as $note) {
        echo "note: $note\n";
    }
}
