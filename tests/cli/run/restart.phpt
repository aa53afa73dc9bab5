--TEST--
run follows a script that restarts itself, and no other program
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$starts = [
    'exec' => 'pcntl_exec(PHP_BINARY, ["-n", ...$argv]);',
    'by its first line' => 'pcntl_exec(__FILE__, [$argv[1]]);',
    'child' => 'exit(proc_close(proc_open([PHP_BINARY, "-n", "-dextension=" . getenv("XPROF_TEST_EXTENSION"), ...$argv], [], $pipes)));',
    'shell' => 'passthru("A=b " . escapeshellarg(PHP_BINARY) . " -n app.php \"two words\" 2>&1", $status); exit($status);',
    'other arguments' => 'passthru(PHP_BINARY . " -n app.php other", $status); exit($status);',
];
foreach ($starts as $how => $start) {
    file_put_contents('app.php', "#!/usr/bin/env php\n<?php function work() { usleep(1000); }
        if (!getenv('RESTARTED')) { putenv('RESTARTED=1'); $start }
        work();
        echo \$argv[1];
        exit(3);");
    chmod('app.php', 0755);
    $process = xprof('run', '-q', '-o', "it's.xprof", 'app.php', 'two words');
    $profile = Xprof\Profile::load("it's.xprof");
    $calls = $profile->functions()['work']['ct'] ?? 0;
    echo "$how: $process->out, $process->status, $calls ", (int) in_array('restarted', $profile->meta()['note_codes']), "\n";
}

// Looking for a restart leaves nothing in PHP's cache of paths.
file_put_contents('deploy.php', '<?php exec("ln -sfn new current"); echo basename(realpath("current")), "\n";');
array_map(mkdir(...), ['old', 'new']);
symlink('old', 'current');
echo xprof('run', '-q', 'deploy.php')->out;
?>
--EXPECT--
exec: two words, 3, 1 1
by its first line: two words, 3, 1 1
child: two words, 3, 1 1
shell: two words, 3, 1 1
other arguments: other, 3, 0 0
new
