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
