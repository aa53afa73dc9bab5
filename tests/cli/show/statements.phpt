--TEST--
A part that fits only statements shows the costliest, and names the others
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

Xprof\Profile::fromEdges([
    'main()' => ['ct' => 1, 'wt' => 1000],
    'main()==>comments' => ['ct' => 1, 'wt' => 900],
    'comments==>sql::DELETE FROM comments' => ['ct' => 1, 'wt' => 100],
    'comments==>sql::SELECT * FROM comments WHERE id = ?' => ['ct' => 9, 'wt' => 700],
])->save('p.xprof');

$shown = xprof('show', '--json', 'from comments', 'p.xprof');
echo json_decode($shown->out, true)['function']['name'], "\n", $shown->err, "status $shown->status\n";
echo 'With a function among them: status ', xprof('show', 'omment', 'p.xprof')->status, "\n";
?>
--EXPECTF--
sql::SELECT * FROM comments WHERE id = ?
%Asql::DELETE FROM comments

Note: 'from comments' fits 2 statements; this is the costliest.
status 0
With a function among them: status 2
