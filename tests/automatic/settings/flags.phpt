--TEST--
xprof.flags takes names in any case, and has CPU, memory and stacks by default
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

enter_scratch();
foreach ([ini_get('xprof.flags'), ' MEMORY ,, No_Builtins', ''] as $flags) {
    ini_set('xprof.flags', $flags);
    $profile = Xprof\Profile::load(job());
    echo json_encode([$profile->meta()['flags'], array_keys($profile->edges()['main()'])]), "\n";
}
?>
--EXPECT--
[3790,["ct","wt","cpu","mu","pmu"]]
[5,["ct","wt","mu","pmu"]]
[0,["ct","wt"]]
