--TEST--
The temporary file of a worker stays while that is saving, and goes once it has been killed
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--INI--
xprof.output_dir=profiles
xprof.max_files=3
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
$temporary = fn () => count(glob("$folder/.xprof-*.tmp"));
if (($worker = pcntl_fork()) === 0) {
    while (job());
    exit;
}
do {
    posix_kill($worker, SIGCONT);
    usleep(500);
    posix_kill($worker, SIGSTOP);
    pcntl_waitpid($worker, $status, WUNTRACED);
    clearstatcache();
} while (!array_filter(array_map(filesize(...), glob("$folder/.xprof-*.tmp"))));
var_dump(job() !== null, $temporary());
posix_kill($worker, SIGKILL);
pcntl_waitpid($worker, $status);
var_dump(job() !== null, $temporary());
?>
--EXPECT--
bool(true)
int(1)
bool(true)
int(0)
