--TEST--
A format or an option that does not fit is wrong usage
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach ([['svg'], ['folded', '--metric', 'alloc'], ['dot', '--focus', 'nobody'], ['xhprof', '--nodes', '5']] as $words) {
    echo xprof('convert', '-o', 'out', shop(), '--to', ...$words);
}
var_dump(file_exists('out'));
?>
--EXPECT--
! xprof: --to must be one of xprof, xhprof, pprof, speedscope, chrome, folded, callgrind, dot, not 'svg'; see `xprof convert --help`
(2)
! xprof: --metric must be one that this profile has (ct, wt, cpu), "alloc" given; see `xprof convert --help`
(2)
! xprof: --focus must be a function of this profile, "nobody" given; see `xprof convert --help`
(2)
! xprof: the format xhprof does not take --nodes; see `xprof convert --help`
(2)
bool(false)
