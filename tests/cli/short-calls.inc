<?php

require_once __DIR__ . '/profile.inc';

/** A run of 3 ms. The package orm/orm has 2.75 ms of it, in calls that each take less than two microseconds. */
function short_calls(string $path): string
{
    $stacks = [];
    for ($i = 0; $i < 1000; $i++) {
        $stacks["App\\f$i"] = ['wt' => 0.25];
        $stacks["App\\f$i;Orm\\shared"] = ['wt' => 0.875];
        $stacks["App\\f$i;Orm\\g$i"] = ['wt' => 1.875];
    }
    profile($path, $stacks);
    file_put_contents($path, str_replace('vendor\/orm', 'vendor\/orm\/orm', file_get_contents($path)));
    return $path;
}
