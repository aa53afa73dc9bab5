--TEST--
Each format has a reserved name that its viewer knows, and only the user can read the file
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

umask(0);
enter_scratch();
foreach (['xprof', 'xhprof', 'pprof', 'speedscope', 'folded', 'callgrind', 'dot'] as $format) {
    ini_set('xprof.output_format', $format);
    $path = job();
    printf("%s %o\n", basename($path), fileperms($path) & 0777);
}
?>
--EXPECTF--
xprof-auto-%d-%d-%d-%x.xprof 600
%x.xprof-auto.xhprof 600
xprof-auto-%d-%d-%d-%x.pb.gz 600
xprof-auto-%d-%d-%d-%x.speedscope.json 600
xprof-auto-%d-%d-%d-%x.folded 600
callgrind.out.xprof-auto-%d-%d-%d-%x.callgrind 600
xprof-auto-%d-%d-%d-%x.dot 600
