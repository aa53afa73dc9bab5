--TEST--
The script gets -d settings, its #! line and the options of the PHP that started xprof
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(PHP_OS !== 'Linux', 'needs /proc'); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('tools');
$code = '<?php echo ini_get("precision"), " ", ini_get("memory_limit"), " ", ini_get("user_agent"), "\n";';
file_put_contents('tools/tool', "#!/usr/bin/env -S php -d precision=5\n$code");
chmod('tools/tool', 0755);
$command = xprof_command(['run', '-d', 'memory_limit=9M', 'tool'], ['user_agent=outer']);
echo (new Process($command, ['PATH' => 'tools']))->finish()->out;
?>
--EXPECT--
5 9M outer
