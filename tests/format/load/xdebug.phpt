--TEST--
Xdebug's files load with their tree, in either unit, appended or cut off; a damaged one is refused
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

[$two, $three] = [file_get_contents(__DIR__ . '/samples/xdebug-2'), file_get_contents(__DIR__ . '/samples/xdebug-3')];
rows(load($two)->edges());
foreach (load($two)->functions() as $name => $row) {
    echo trim("$name {$row['kind']} {$row['file']} {$row['line']}"), "\n";
}
$cut = substr($two, 0, strpos($two, "\n1 8") + 3);
$files = [
    'CRLF' => "\xEF\xBB\xBF" . str_replace("\n", "\r\n", $two),
    'in 10 ns' => str_replace('Time', 'Time_(10ns)', preg_replace('/^(\d+|summary:) \d+/m', '${0}00', $two)),
    'appended' => $three,
    'gzipped' => gzencode($three),
    'cut off' => $cut,
    'cut off, gzipped' => substr(gzencode($two, 0), 0, strlen($cut) + 15),
    'cut off, and appended to' => "$cut\n==== NEW PROFILING FILE ====\n$two",
];
foreach ($files as $name => $bytes) {
    ['runs' => $runs, 'duration' => $duration, 'note_codes' => $codes] = load($bytes)->meta();
    echo trim("$name: $runs, " . ($bytes === $three || $name === 'gzipped' ? '' : "$duration us ") . implode(' ', $codes)), "\n";
}
var_dump(load($three)->functions()['f']['ct']);

// From its first call on, a file loads wherever it is cut.
$first = strpos($three, "\n\nfl=", strpos($three, 'fn='));
array_map(fn ($length) => load(substr($three, 0, $length)), range($first + 1, strlen($three), 7));

attempt(fn () => load(substr($three, 0, $first)));
foreach ([['Time', 'Cycles'], ['calls=1', 'calls=2'], ['fn=Cart->total', 'fn=(9)'], ['3 5', '3 x'], ['3 7', 'x']] as $change) {
    attempt(fn () => load(str_replace($change[0], $change[1], $two)));
}
?>
--EXPECT--
main()==>run_init::/app/page.php: ct=1 wt=50
run_init::/app/page.php==>Cart::total: ct=1 wt=42
Cart::total==>Cart::total@1: ct=1 wt=35
Cart::total@1==>PDO::query: ct=1 wt=30
main(): ct=1 wt=60
main() main
PDO::query builtin
Cart::total function /app/Cart.php 3
run_init::/app/page.php file /app/page.php 1
CRLF: 1, 60 us
in 10 ns: 1, 60 us
appended: 2, memory_growth_only fibers_overlap
gzipped: 2, memory_growth_only fibers_overlap
cut off: 1, 42 us cut_off
cut off, gzipped: 1, 42 us cut_off
cut off, and appended to: 2, 102 us cut_off
int(12)
Xprof\Exception: Cannot load profile: Xdebug's profile is cut off before its first call
Xprof\Exception: Cannot load profile: line 7 of Xdebug's profile has a unit of time that is not known
Xprof\Exception: Cannot load profile: line 18 of Xdebug's profile lists calls that have no block before it; the file is damaged, or several processes wrote to it
Xprof\Exception: Cannot load profile: line 14 of Xdebug's profile refers to a name that has not been given
Xprof\Exception: Cannot load profile: line 15 of Xdebug's profile lacks a number, or has one that is too large
Xprof\Exception: Cannot load profile: line 23 of Xdebug's profile is not one that Xdebug writes there
