--TEST--
A file with backtraces opens, and damaged ones are refused with the cause
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$file = file_get_contents(sample_path('io'));
echo load($file)->meta()['root'], "\n";
foreach (load($file)->backtraces() as $row) {
    echo json_encode([...$row, 'frames' => array_map(array_values(...), $row['frames'])], JSON_UNESCAPED_SLASHES), "\n";
}
$damages = [',0,2]]' => ',0,3]]', '[1,2,1,' => '[1,2,3,', '[1,1,0,' => '[2,1,0,', '",9]' => '",7]', ',4000,' => ',2305843009213693951,'];
foreach ($damages as $good => $bad) {
    attempt(fn () => load(str_replace($good, $bad, $file)));
}
?>
--EXPECT--
/srv/shop
{"name":"sql::SELECT ?","ct":2,"batched_ct":1,"compared_ct":0,"per_row_ct":0,"duplicate_ct":0,"wt":4,"elapsed":5,"frames":[["Db::query","vendor/acme/db/Db.php",20,false,false],["run_init::index.php","index.php",7,true,false]]}
{"name":"sql::SELECT ?","ct":1,"batched_ct":0,"compared_ct":0,"per_row_ct":0,"duplicate_ct":0,"wt":2,"elapsed":2,"frames":[["Db::query","vendor/acme/db/Db.php",20,false,false],["run_init::index.php","index.php",9,true,false]]}
Xprof\Exception: Cannot load profile: expected a number from 0 to 2 in line 17, column 20
Xprof\Exception: Cannot load profile: expected a number from 0 to 2 in line 16, column 6
Xprof\Exception: Cannot load profile: expected a number from 0 to 1 in line 17, column 2
Xprof\Exception: Cannot load profile: place 2 is the same as place 1
Xprof\Exception: Cannot load profile: the figures of the backtraces are too large
