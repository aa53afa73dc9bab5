--TEST--
The JIT stays on, also when started later, and counts are exact in code that was hot before enable
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$code = <<<'PHP'
    ini_get('opcache.jit') || ini_set('opcache.jit', 'tracing');
    $free = opcache_get_status()['jit']['buffer_free'];
    require __DIR__ . '/hot.php';
    $expected = hot(20000);
    xprof_enable();
    $sum = hot(20000);
    show(xprof_disable());
    $jit = opcache_get_status()['jit'];
    var_dump($sum === $expected && $jit['on'] && $jit['buffer_free'] < $free);
    PHP;
$folder = scratch(['main.php' => '<?php require "' . __DIR__ . "/../show.inc\"; $code", 'hot.php' => file_get_contents(__DIR__ . '/hot.inc')]);
foreach (['tracing', 'function', '0'] as $mode) {
    echo output_of(php_command(with_opcache("opcache.jit=$mode", 'opcache.jit_buffer_size=8M'), "$folder/main.php"));
}
?>
--EXPECT--
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
bool(true)
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
bool(true)
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
bool(true)
