<?php

require __DIR__ . '/../io.inc';

/** For each way to read a statement that waits 20 ms for its second row: its calls, and whether it got the wait. */
function show_ways(array $ways): void
{
    foreach ($ways as $way => $read) {
        xprof_enable(XPROF_FLAGS_IO);
        $read();
        $profile = xprof_stop();
        $statements = array_filter($profile->functions(), fn (array $row) => $row['kind'] === 'sql');
        $backtraces = [...$profile->backtraces()];
        $hasWait = min(reset($statements)['wt'], end($backtraces)['wt']) >= 19000;
        echo "$way: ", implode(' and ', array_column($statements, 'ct'));
        echo $hasWait ? ' with' : ' WITHOUT', " the wait\n";
        check_sums($profile->edges());
    }
}
