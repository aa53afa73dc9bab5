<?php

require __DIR__ . '/../cli/attach/attach.inc';

const HYBRID_VM = 4;
const TAIL_CALL_VM = 5;

/** For the children of this test. See tests/build/pretend.c. */
function pretend(int $version_id, int $vm_kind): void
{
    putenv("XPROF_TEST_PHP_VERSION_ID=$version_id");
    putenv("XPROF_TEST_VM_KIND=$vm_kind");
}

function show_starts(array $settings, string ...$flags): void
{
    foreach ($flags as $flag) {
        echo "$flag: ", php($settings, "
            try {
                xprof_enable(xprof_info()['flags']['$flag']);
                echo xprof_stop() ? 'works' : 'no profile';
            } catch (Xprof\\Exception \$error) {
                echo \$error->getMessage();
            }
        "), "\n";
    }
}

function show_doctor(): void
{
    $doctor = (new Process(xprof_command(['doctor']), ['COLUMNS' => '300']))->finish();
    preg_match_all('/^\w+ +(Sampling|Memory) .*\n(  .*\n)*/m', $doctor->out, $found);
    echo preg_replace('/ +/', ' ', implode($found[0])), "doctor's status: $doctor->status\n";
}
