--TEST--
A file in a folder that cannot be read is left out and named; named by itself, or to check, it is an error
--EXTENSIONS--
zlib
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (range(1, 12) as $i) {
    $good = file_get_contents(shop("spool/$i.xprof"));
}
file_put_contents('spool/1.xprof', gzencode($good));
file_put_contents('spool/2.xprof', json_encode(json_decode($good), JSON_PRETTY_PRINT));
$bad = [
    'empty' => '',
    'in-header' => substr($good, 0, 100),
    'after-header' => substr($good, 0, strpos($good, '"edges"')),
    'zeroed' => str_pad(substr($good, 0, -50), strlen($good), "\0"),
    'gzipped' => substr(gzencode($good . str_repeat(' ', 20000), 0), 0, 15000),
    'foreign' => "\x89PNG\r\n",
];
foreach ($bad as $name => $bytes) {
    file_put_contents("spool/$name.xprof", $bytes);
}
$commands = [
    'list', 'list --by route', 'list --json', 'summary', 'summary --json', 'top', 'top --json', 'top --where duration>0',
    'show main()', 'outliers', 'diff spool', 'merge -o sum.xprof', 'convert --to folded -o out', 'report -o out.html',
];
foreach ($commands as $command) {
    $run = xprof(...explode(' ', "$command spool"));
    $said = stripslashes($run->out . $run->err . ($command === 'report -o out.html' ? file_get_contents('out.html') : ''));
    $unnamed = array_filter(array_keys($bad), fn ($name) => !str_contains($said, "spool/$name.xprof is left out"));
    echo $run->status || $unnamed ? "$command: $run" : '';
}
echo Xprof\Profile::load('sum.xprof')->meta()['runs'], ' ', substr_count(xprof('list', 'spool', '--json')->out, '"file"'), "\n";
echo xprof('list', 'spool', 'spool/./after-header.xprof'), xprof('top', 'spool/empty.xprof', 'spool');
foreach ([[], ['--where', 'duration>0']] as $where) {
    echo xprof('check', '--max', 'main():ct=1', 'spool', ...$where);
}

mkdir('many');
array_map(fn ($i) => touch("many/$i.xprof"), range(1000, 2999));
echo xprof('top', 'many');
shop('many/good.xprof');
$notes = explode("\n", trim(xprof('list', 'many')->err));
echo count($notes), "\n$notes[0]\n", end($notes), "\n";
?>
--EXPECTF--
12 12
! xprof: Cannot load spool/after-header.xprof: it is cut off in line %d
(2)
! xprof: Cannot load spool/empty.xprof: it is empty
(2)
! xprof: Cannot load spool/after-header.xprof: it is cut off in line %d
(2)
! xprof: Cannot load spool/after-header.xprof: it is cut off in line %d
(2)
! xprof: none of the 2,000 files can be read. Cannot load many/1000.xprof: it is empty
(2)
11
%Smany/1000.xprof is left out: it is empty.
%SIn all, 2,000 files cannot be read, and are left out.
