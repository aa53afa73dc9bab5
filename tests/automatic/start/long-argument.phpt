--TEST--
A 100 KB argument reaches the script whole, and the subject is cut between characters
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
$script = scratch(['script.php' => '<?php echo strlen($argv[1]), "\n";']) . '/script.php';
foreach (['', 'x'] as $shift) {
    $argument = $shift . str_repeat('é', 50000);
    echo output_of(php_command(["xprof.output_dir=$folder", 'xprof.auto_start=1'], $script, $argument));
}
foreach (profiles_in($folder) as $profile) {
    $subject = $profile->meta()['subject'];
    var_dump(strlen($subject) < 2100, preg_match('/script\.php x?é+\.\.\.$/u', $subject));
}
?>
--EXPECT--
100000
100001
bool(true)
int(1)
bool(true)
int(1)
