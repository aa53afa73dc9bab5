--TEST--
The open stack of a killed process loads, is saved again, and belongs to a single run
--FILE--
<?php
use Xprof\Profile;

$profile = Profile::load(__DIR__ . '/killed.xprof');
echo json_encode($stack = $profile->meta()['open_stack']), "\n";
$path = tempnam(sys_get_temp_dir(), 'xprof');
Profile::merge([$profile])->save($path);
var_dump(Profile::header($path)['open_stack'] === $stack, isset(Profile::merge([$profile, $profile])->meta()['open_stack']));
unlink($path);
?>
--EXPECT--
{"signal":9,"waiting":false,"omitted":0,"frames":[{"name":"posix_kill","file":null,"line":null},{"name":"job","file":"job.php","line":2},{"name":"run_init::job.php","file":"job.php","line":3}]}
bool(true)
bool(false)
