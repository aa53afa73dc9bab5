--TEST--
Every command, PHP block and ini block in the manual works
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php require __DIR__ . '/pages.inc'; skip_outside_a_checkout(); require __DIR__ . '/../cli/skip.inc'; ?>
--FILE--
<?php
// Each page runs from top to bottom in a folder of its own, after program.inc. A command must end with the status
// 0, a PHP block must raise nothing, and PHP must know every setting of an ini block and start with it in silence.
// `sudo` is left off, and /var/spool/xprof is a scratch folder. These commands are not run:
// - xprof's serve, attach and push, which need a server or a process: their options and arguments are parsed;
// - ./dev, which would build or run this suite: the command must exist;
// - those that install or reach a real machine, which are not xprof's: see NOT_OURS.
require __DIR__ . '/examples.inc';

$kinds = [];
foreach (['README.md', ...array_map(fn (string $path) => 'docs/' . basename($path), glob(ROOT . '/docs/*.md'))] as $page) {
    $reader = new Reader();
    foreach (blocks($page) as [$language, $code]) {
        foreach ($reader->follow($language, $code) as $example => $problem) {
            $kinds[$language] = true;
            echo $problem === '' ? '' : "$page: $example\n$problem\n";
        }
    }
}
ksort($kinds);
echo 'Tried: ', implode(', ', array_keys($kinds)), "\n";

$wrong = [
    ['sh', 'xprof top missing.xprof'], ['console', '$ xprof push --to xhgui'], ['sh', './dev tset'],
    ['php', 'echo $nothing;'], ['ini', 'xprof.flag = cpu'], ['ini', 'xprof.flags = cup'], ['bash', 'true'],
];
foreach ($wrong as [$language, $code]) {
    echo "$code: ", implode(iterator_to_array((new Reader())->follow($language, $code))) ? 'caught' : 'missed', "\n";
}
?>
--EXPECT--
Tried: console, ini, php, sh, yaml
xprof top missing.xprof: caught
$ xprof push --to xhgui: caught
./dev tset: caught
echo $nothing;: caught
xprof.flag = cpu: caught
xprof.flags = cup: caught
true: caught
