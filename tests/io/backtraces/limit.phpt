--TEST--
Past the limit on backtraces, executions still count, and the profile says so
--EXTENSIONS--
sqlite3
--SKIPIF--
<?php require __DIR__ . '/../../skip.inc'; skip_under_valgrind(); ?>
--FILE--
<?php
$db = new SQLite3(':memory:');
$path = tempnam(sys_get_temp_dir(), 'xprof');
file_put_contents($path, "<?php\n" . str_repeat("\$db->exec('SELECT 1');\n", 10005));
xprof_enable(XPROF_FLAGS_IO);
require $path;
$profile = xprof_stop();
unlink($path);
foreach ([$profile, Xprof\Profile::merge([$profile, $profile])] as $each) {
    $rows = $each->backtraces();
    foreach ($rows as $last);
    echo count($rows), " rows, the last with {$last['ct']} calls and ", count($last['frames']), " frames\n";
    echo implode(' ', $each->meta()['note_codes']), "\n";
}
?>
--EXPECT--
10001 rows, the last with 5 calls and 0 frames
backtraces_cut
10001 rows, the last with 10 calls and 0 frames
backtraces_cut
