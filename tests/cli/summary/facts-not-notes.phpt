--TEST--
What the summary ranks by and shows follows from the profile's facts, which an older file gets from its notes
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

function first_table(string ...$files): string
{
    return preg_match('/^\w+ time(?=, by self)/m', xprof('summary', ...$files)->out, $title) ? "$title[0]\n" : "none\n";
}

foreach (['with_children' => 'children', 'blocked' => 'blocked'] as $fact => $code) {
    echo first_table(shop('new.xprof', [$fact => 1]));
    echo first_table(shop('old.xprof', ['notes' => ['A note.'], 'note_codes' => [$code]]));
}
echo "One blocked process hides no other's calls.\n";
xprof('merge', '-o', 'sum.xprof', 'old.xprof', shop());
echo first_table('sum.xprof');
?>
--EXPECT--
CPU time
CPU time
none
none
One blocked process hides no other's calls.
Wall time
