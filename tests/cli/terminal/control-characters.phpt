--TEST--
Control characters and bytes that are not UTF-8 never reach the terminal
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$name = "App\\é\e[2J\r\n\x7f\xc2\x9b\xff\u{202E}";
profile('p.xprof', [$name => ['wt' => 5]], ['subject' => "\e]0;title\x07", 'notes' => ["\e[31m"]]);
echo xprof('top', 'p.xprof');
$commands = [
    ['summary', 'p.xprof'], ['show', 'App', 'p.xprof'], ['diff', shop(), 'p.xprof'], ['top', '--json', 'p.xprof'],
    ['check', '--max', "$name:ct=0", 'p.xprof'], ['top', "\e[2J"], ["\e[2J"],
];
foreach ($commands as $command) {
    $output = (string) xprof(...$command);
    // A command that left the name out would have no control character either.
    echo preg_match('/\\\\(x|u00)1b\[2J/', $output) ? '' : 'without the name, ';
    echo $command[0] === "\e[2J" ? 'unknown' : $command[0], ': ', preg_match('/[^\n\PC]/u', $output), "\n";
}
?>
--EXPECT--
\x1b]0;title\x07
5 µs, 2 calls
Note: \x1b[31m

Wall time, by self cost
  self     %  total     %  calls  function
  5 µs  100%   5 µs  100%      1  App\é\x1b[2J\x0d\x0a\x7f\xc2\x9b\xff\xe2\x80\xae
  0 µs  0.0%   5 µs  100%      1  main()
summary: 0
show: 0
diff: 0
top: 0
check: 0
top: 0
unknown: 0
