--TEST--
attach gets the profile of a process that is killed while it is blocked, or while it runs
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(PHP_OS !== 'Linux', 'needs Linux'); ?>
--FILE--
<?php
require __DIR__ . '/attach.inc';

foreach (['fgets(STDIN);', 'while (true);'] as $rest) {
    [$pid, $input, $output, $process] = worker("function leaf() {} ready(); fgets(STDIN); leaf(); ready(); $rest");
    await_sleep($pid);
    $attach = start_attach($pid, '--seconds', '1000')->waitFor('fgets');
    fwrite($input, "\n");
    fgets($output);
    $rest === 'while (true);' || await_sleep($pid);
    proc_terminate($process);
    echo $attach->finish()->err;
    $profile = Xprof\Profile::load('p.xprof');
    ['ending' => $ending, 'pid' => $savedPid] = $profile->meta();
    echo json_encode([proc_close($process), $ending, $savedPid === (int) $pid, $profile->functions()['leaf']['ct']]), "\n";
}
?>
--EXPECT--
[15,"signal",true,1]
[15,"signal",true,1]
