--TEST--
With --children the run ends as the script did, and a child's bad end is told as the child's
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['pcntl_fork() || quit(); pcntl_wait($status); exit(4);', 'pcntl_fork() || exit; pcntl_wait($status); quit();'] as $code) {
    file_put_contents('app.php', "<?php function quit() { posix_kill(getmypid(), SIGTERM); } $code");
    $process = xprof('run', '--children', '-o', 'p.xprof', 'app.php');
    $meta = Xprof\Profile::load('p.xprof')->meta();
    echo json_encode([$meta['ending'], $meta['status'], $meta['open_stack']['frames'][1]['name'] ?? null]), "\n";
    echo implode("\n", preg_grep('/signal/', $meta['notes'])), "\n";
    echo (int) preg_match('/ child .*; ended by a signal/', section($process->err, 'Processes')), "\n";
}
?>
--EXPECT--
["normal",4,null]
One other PHP process ended by a signal.
1
["signal",null,"quit"]
A signal ended the script.
0
