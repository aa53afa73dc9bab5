--TEST--
save() and load() respect open_basedir
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$folder = scratch(['allowed/file' => '', 'outside' => file_get_contents(sample_path())]);
symlink($folder, "$folder/allowed/up");
$code = <<<'PHP'
    chdir($argv[1]);
    xprof_enable();
    $profile = xprof_stop();
    foreach (['inside', '../outside', 'up/outside'] as $path) {
        foreach ([$profile->save(...), Xprof\Profile::load(...)] as $method) {
            try {
                $method($path);
                echo "$path: allowed\n";
            } catch (Xprof\Exception $failure) {
                echo $failure->getMessage(), "\n";
            }
        }
    }
    PHP;
echo output_of(php_command(["open_basedir=$folder/allowed"], '-r', $code, "$folder/allowed"));
?>
--EXPECT--
inside: allowed
inside: allowed
Cannot save ../outside: open_basedir does not allow it
Cannot load ../outside: open_basedir does not allow it
Cannot save up/outside: open_basedir does not allow it
Cannot load up/outside: open_basedir does not allow it
