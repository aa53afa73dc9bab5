--TEST--
A profile with holders opens, is written back byte for byte, merges, and is refused if they do not fit together
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path('holders'));
foreach ($profile->holders() as $row) {
    echo implode(' | ', $row), "\n";
}
$file = file_get_contents(sample_path('holders'));
var_dump($profile->export('xprof') === $file);

$twice = Profile::merge([$profile, $profile]);
$double = fn ($row) => array_replace($row, array_map(fn ($key) => 2 * $row[$key], [
    'bytes' => 'bytes', 'objects' => 'objects', 'values' => 'values',
]));
var_dump($twice->holders() === array_map($double, $profile->holders()));
var_dump([...$twice->holderTree()] === array_map($double, [...$profile->holderTree()]));

$mixed = Profile::merge([$profile, Profile::load(sample_path())]);
echo count($mixed->holders()), ' ', implode(preg_grep('/keeps/', $mixed->meta()['notes'])), "\n";

foreach ([
    '3900000' => '4000001',
    '[1,"variable"' => '[2,"variable"',
    '"Job","string","",3000000,0,5000,2' => '"Job","string","",3000000,0,5000,3',
    '"unattributed","{unattributed}"' => '"engine","{compiled code}"',
    '"flags":4152' => '"flags":56',
] as $good => $bad) {
    attempt(fn () => load(str_replace("$good", $bad, $file)));
}
?>
--EXPECTF--
{compiled code} | 5000000 | 0 | engine |  |  |  | 0 |  |  | 11
Memo::$seen[*] | 4000000 | 5000 | variable |  |  | Job | 5000 |  |  | 0
App::$instance->services[*]->listeners[*] | 2000000 | 300 | variable |  | ->{closure:worker.php:9}::$job | Job | 200 | Events |  | 6
{uncollected cycles} | 700000 | 40 | cycles |  | ->{Job} | Job | 40 |  |  | 9
App::$instance->services[*] | 400000 | 19 | variable | 1 |  |  | 19 | App |  | 4
{unattributed} | 300000 | 0 | unattributed |  |  |  | 0 |  |  | 12
{shared} App::$instance | 100000 | 1 | shared | 1 |  | App | 1 |  | $app | 3
bool(true)
bool(true)
bool(true)
0 What keeps the memory was dropped, because only some of the merged profiles have it.
Xprof\Exception: Cannot load profile: holder 1 and those beside it have more than there is to hold
Xprof\Exception: Cannot load profile: expected a number from -1 to 1 in line 23, column 2
Xprof\Exception: Cannot load profile: expected a number from -1 to 2 in line 23, column 60
Xprof\Exception: Cannot load profile: the holder "{compiled code}" is listed twice
Xprof\Exception: Cannot load profile: it has holders, but its flags say that none were recorded
