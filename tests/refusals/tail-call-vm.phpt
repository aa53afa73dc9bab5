--TEST--
The tail-call VM before PHP 8.5.8 gets no interrupt from xprof, which refuses to sample or attach
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!getenv('XPROF_TEST_PRETENDS'), 'needs ./dev ci refusals'); ?>
--FILE--
<?php
require __DIR__ . '/refusals.inc';

// The program keeps results until xprof raises an interrupt to end it, or until it has kept them all.
$keeps_results = <<<'PHP'
    xprof_enable(XPROF_FLAGS_STACKS);
    for ($i = 0; $i < 2000; $i++) {
        eval("function f$i() {} f$i();");
    }
    $profile = xprof_stop();
    $kept = array_fill(0, 40, null);
    ini_set('memory_limit', (string) (memory_get_usage(true) + (2 << 20)));
    for ($i = 0; $i < 40; $i++) {
        $kept[$i] = $profile->functions();
    }
    $kept = null;
    echo 'not interrupted';
    PHP;
foreach ([[80507, HYBRID_VM], [80508, TAIL_CALL_VM], [80507, TAIL_CALL_VM]] as [$version_id, $vm_kind]) {
    pretend($version_id, $vm_kind);
    show_starts([], 'sample');
    echo substr(trim(php([], $keeps_results)), 0, 32), "\n";
}
show_starts([], 'cpu', 'holders');
show_doctor();
echo php(['xprof.auto_start=1', 'xprof.flags=sample', 'error_log='], 'echo "the script runs\n";');

[$pid, $input, $output, $process] = worker('ready(); fgets(STDIN); echo "the worker goes on\n";');
echo start_attach($pid)->finish();
fwrite($input, "\n");
echo stream_get_contents($output);

mkdir('saved');
[$pid, $input, $output, $process] = worker('ready(); for ($i = 0; $i < 1e10; $i++);', ['xprof.auto_start=1', 'xprof.output_dir=saved']);
proc_terminate($process);
echo 'ended by signal ', proc_close($process), ', with ', count(glob('saved/*.xprof')), " profile\n";
?>
--EXPECTF--
sample: works
Fatal error: Allowed memory size
sample: works
Fatal error: Allowed memory size
sample: Cannot start a profile, because this PHP's tail-call VM can crash when it is interrupted; PHP 8.5.8 fixes that
not interrupted
cpu: works
holders: works
note Sampling the flag sample and `xprof attach` are refused
 Cannot start a profile, because this PHP's tail-call VM can crash when it is interrupted; PHP 8.5.8 fixes that.
doctor's status: 0
xprof: cannot start an automatic profile, because this PHP's tail-call VM can crash when it is interrupted; PHP 8.5.8 fixes that
the script runs
! xprof: %sthis PHP's tail-call VM can crash when it is interrupted; PHP 8.5.8 fixes that
(2)
the worker goes on
ended by signal 15, with 1 profile
