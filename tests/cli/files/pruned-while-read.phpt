--TEST--
Every command counts in a note the files that go between its listing and its reading
--EXTENSIONS--
posix
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

// The command opens the pipe once it has listed the directory.
posix_mkfifo(getcwd() . '/pipe', 0600);
$content = file_get_contents(shop());
foreach ([
    ['top'], ['summary'], ['show', 'in_array'], ['check', '--max', 'main():wt=1s'], ['merge', '-o', 'sum.xprof'],
    ['convert', '--to', 'folded', '-o', 'sum.folded'],
] as $arguments) {
    array_map(shop(...), ['spool/1.xprof', 'spool/2.xprof', 'spool/3.xprof']);
    $process = new Process(xprof_command([...$arguments, 'pipe', 'spool']));
    $pipe = fopen('pipe', 'w');
    array_map(unlink(...), ['spool/1.xprof', 'spool/3.xprof']);
    fwrite($pipe, $content);
    fclose($pipe);
    echo "$arguments[0] ", substr_count($process->finish(), '2 files were removed before'), " $process->status\n";
}

$gone = 'spool/xprof-auto-20200101-000000-000000-0123456789abcdef.xprof';
echo implode(' ', xprof_json('top', $gone, 'spool/2.xprof')['meta']['notes']), "\n", xprof('top', $gone)->status, "\n";
?>
--EXPECT--
top 1 0
summary 1 0
show 1 0
check 1 0
merge 1 0
convert 1 0
1 file was removed before it could be read, and is left out.
2
