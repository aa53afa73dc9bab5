--TEST--
run --each keeps a profile of each job whatever the limits, also of a child's, and lists the slowest
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php
    function job(string $name) { usleep($name === "slow" ? 150000 : 0); $name === "bad" && throw new Exception(); }
    try { job($argv[1]); job("bad"); } catch (Exception) {}
    $argv[1] === "slow" && system(PHP_BINARY . " -n app.php child");
    exit(3);');
file_put_contents('idle.php', '<?php');
$limits = ['xprof.max_files=1', 'xprof.request_rate=1000', 'xprof.min_duration_ms=9000'];
$each = ['run', '--each', '-o', 'new/jobs', '-d', 'xprof.frames="job job $1"'];

$process = (new Process(xprof_command([...$each, 'app.php', 'slow'], $limits)))->finish();
echo preg_replace('/ +/', ' ', "$process->err($process->status)\n");
echo xprof(...[...$each, '-q', 'app.php', 'again'])->err;
echo count(scandir('new/jobs')) - 2, " files\n";

echo xprof('run', '--each', '-o', 'none', 'idle.php')->err;
echo strtok(xprof('run', '--each', 'idle.php')->err, "\n"), "\n";
echo strtok(xprof('run', '--each', '-o', 'app.php', 'idle.php')->err, "\n"), "\n";
?>
--EXPECTF--
4 jobs in %s, 2 failed
 time share job
 %s slow
%A bad failed
%A
Saved new/jobs. Next:
 %sxprof summary new/jobs/xprof-auto-%s.xprof
 %sxprof summary new/jobs
 %sxprof serve new/jobs
(3)
Saved 2 profiles in new/jobs
%s new/jobs also has 4 earlier profiles.
6 files
%s no profile was saved, as no test or job was seen;%A
xprof: --each needs -o DIR; %s
xprof: with --each, -o takes a directory, and app.php is none; %s
