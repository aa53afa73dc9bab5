--TEST--
attach gives a worker's own profiles of its jobs, whatever flags either side has
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(PHP_OS !== 'Linux', 'needs Linux'); ?>
--FILE--
<?php
require __DIR__ . '/attach.inc';

// It is released once attach has found it blocked. The pauses take longer than the jobs.
const WORKER = 'function job() { usleep(5000); }
    ready();
    fgets(STDIN);
    foreach ([1, 2, 3] as $job) { usleep(20000); xprof_auto_start(); job(); xprof_auto_save(); }';

$cases = [['cpu', 'sample'], ['sample', 'cpu'], ['sample', 'sample,cpu'], ['memory', 'no_builtins,timeline']];
foreach ($cases as [$own, $wanted]) {
    $settings = ["xprof.flags=$own", 'xprof.interval_us=500', 'xprof.output_dir=' . scratch()];
    [$pid, $input, $output, $process] = worker(WORKER, $settings);
    await_sleep($pid);
    $attach = start_attach($pid, '--seconds', '1000', '--flags', $wanted)->waitFor('fgets');
    fwrite($input, "\n");
    echo stream_get_contents($output), $attach->finish()->err;
    $profile = Xprof\Profile::load('p.xprof');
    ['sampled' => $isSampled, 'note_codes' => $codes, 'notes' => $notes] = $profile->meta();
    echo "$own, $wanted: ", $isSampled ? 'sampled' : "traced {$profile->functions()['job']['ct']} jobs";
    echo in_array('already_profiled', $codes, true) ? ', already profiled' : '', "\n";
    array_map(fn ($note) => print("  $note\n"), preg_grep('/samples cannot/', $notes));
}
?>
--EXPECTF--
cpu, sample: traced 3 jobs, already profiled
  This profile leaves out the %s in which the process was sampled, as samples cannot be added to calls.
sample, cpu: sampled, already profiled
  This profile leaves out the %s in which the process was traced, as samples cannot be added to calls.
sample, sample,cpu: sampled, already profiled
memory, no_builtins,timeline: traced 3 jobs, already profiled
