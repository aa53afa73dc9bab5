--TEST--
The commands read folders of Xdebug's files and of collapsed stacks, and show no time that a file does not have
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

array_map(mkdir(...), ['xdebug', 'stacks']);
foreach (range(1, 12) as $i) {
    copy(__DIR__ . '/../../format/load/samples/xdebug-2', "xdebug/cachegrind.out.$i");
    file_put_contents("stacks/$i.folded", "page;Cart::total $i\npage;render 5\n");
}
$commands = [
    'list', 'summary', 'top', 'top --by kind', 'show Cart::total', 'outliers', 'diff stacks', 'merge -o sum.xprof',
    'convert --to pprof -o out', 'report -o out.html', 'report -o out.html --base stacks',
];
foreach (['xdebug', 'stacks'] as $folder) {
    foreach ($commands as $command) {
        $run = xprof(...explode(' ', str_replace('stacks', $folder, "$command stacks")));
        echo $run->status || ($folder === 'stacks' && preg_match('/\d (µs|ms)|called/', $run->out)) ? "$command: $run" : '';
    }
}
echo section(xprof('top', '-n1', 'sum.xprof')->out, 'Samples');
echo section(xprof('diff', 'stacks/1.folded', 'stacks/3.folded')->out, 'Worse'), xprof('diff', 'stacks', 'xdebug');
?>
--EXPECT--
outliers: ! xprof: collapsed stacks have no times, so slow runs cannot be told from typical ones
(2)
Samples, by self cost
  self      %  total      %  samples  function
    78  56.5%     78  56.5%       78  Cart::total
  and 3 more; --limit 0 shows all
Worse: self samples
  before  after  change      %  function
       1      3      +2  +200%  Cart::total
! xprof: one side has times, and the other only samples of an unknown length
(2)
