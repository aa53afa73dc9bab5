--TEST--
attach --flags holders finds what a blocked worker keeps, also if that is being profiled already
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(PHP_OS !== 'Linux', 'needs Linux'); ?>
--FILE--
<?php
require __DIR__ . '/attach.inc';

foreach (['', 'xprof_enable();'] as $start) {
    [$pid, $input, $output, $process] = worker("$start class Memo { static \$seen = []; }
        for (\$i = 0; \$i < 5000; \$i++) { Memo::\$seen[] = new stdClass(); }
        ready(); fgets(STDIN); var_dump(xprof_stop()?->holders());");
    await_sleep($pid);
    echo start_attach($pid, '--seconds', '0', '--flags', 'holders')->finish()->err;
    $profile = Xprof\Profile::load('p.xprof');
    ['path' => $path, 'objects' => $objects] = $profile->holders()[0];
    echo "$path $objects {$profile->meta()['note_codes'][0]}\n";
    fclose($input);
    echo stream_get_contents($output);
}
?>
--EXPECTF--
Memo::$seen%S 5000 blocked
NULL
Memo::$seen%S 5000 already_profiled
array(0) {
}
