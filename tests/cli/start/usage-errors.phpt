--TEST--
Wrong usage gives one line with the cause and the remedy, and status 2
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
$mistakes = [
    ['tpo'], ['app.php'], ['top'], ['top', '--limt', '3', 'f'], ['top', '--limit', 'ten', 'f'], ['top', 'f', '--sort'],
    ['top', '--json=yes', 'f'], ['top', '-n1', '-n2', 'f'], ['diff', 'a', 'b', 'c'], ['merge', 'a'],
];
foreach ($mistakes as $words) {
    echo xprof(...$words);
}
?>
--EXPECT--
! xprof: there is no command 'tpo' (did you mean top?); see `xprof --help`
(2)
! xprof: there is no command 'app.php' (to profile it: xprof run app.php); see `xprof --help`
(2)
! xprof: FILE is missing; see `xprof top --help`
(2)
! xprof: there is no option --limt (did you mean --limit?); see `xprof top --help`
(2)
! xprof: --limit must be a whole number of at least 0, not 'ten'; see `xprof top --help`
(2)
! xprof: --sort needs its METRIC; see `xprof top --help`
(2)
! xprof: --json takes no value; see `xprof top --help`
(2)
! xprof: --limit is given twice; see `xprof top --help`
(2)
! xprof: 'c' is one argument too many; see `xprof diff --help`
(2)
! xprof: --output OUT is missing; see `xprof merge --help`
(2)
