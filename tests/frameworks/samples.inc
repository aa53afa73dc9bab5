<?php

require __DIR__ . '/../frames/frames.inc';

function sample_path(string $name): string
{
    return getenv('XPROF_TEST_PROFILES') . "/$name.xprof";
}

/** The route, all views, and those hooks and events that the pattern finds. */
function show_sample(string $name, string $pattern = '^$'): void
{
    $profile = Xprof\Profile::load(sample_path($name));
    $functions = $profile->functions();
    echo "$name ({$profile->meta()['hook']}): ", $profile->meta()['labels']['route'] ?? 'no route', "\n";
    foreach ($profile->meta()['sampled'] ? [] : named_frames($profile) as $frame => $calls) {
        if (preg_match("/^view::|$pattern/", $frame)) {
            echo rtrim("  $frame $calls {$functions[$frame]['file']}"), "\n";
        }
    }
    check_sums($profile->edges());
    echo in_array('out_of_order', $profile->meta()['note_codes'], true) ? "frames closed out of order\n" : '';
}
