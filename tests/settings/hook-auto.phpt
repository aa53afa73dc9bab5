--TEST--
The observer is chosen wherever the proxies would miss calls, and phpinfo() says why
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
skip_if(PHP_ZTS === 1 || PHP_ZTS === true, 'threads always use the observer');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$preload = scratch(['preload.php' => '<?php']) . '/preload.php';
$setups = [
    [],
    with_opcache(),
    with_opcache('opcache.jit=disable', 'opcache.jit_buffer_size=8M'),
    with_opcache('opcache.jit=tracing', 'opcache.jit_buffer_size=0'),
    with_opcache('opcache.enable_cli=0', 'opcache.jit=tracing', 'opcache.jit_buffer_size=8M'),
    with_opcache('opcache.jit=tracing', 'opcache.jit_buffer_size=8M'),
    with_opcache('opcache.jit=off', 'opcache.jit_buffer_size=8M'),
    with_opcache("opcache.preload=$preload", 'opcache.preload_user=' . get_current_user()),
    ['xprof.hook=observer'],
];
foreach ($setups as $settings) {
    preg_match('/^Hook => (.*)\nHook chosen because => (.*)$/m', output_of(php_command($settings, '--ri', 'xprof')), $row);
    echo "$row[1]: $row[2]\n";
}
echo implode("\n", preg_grep('/^Clock/', explode("\n", output_of(php_command(['xprof.clock=monotonic'], '--ri', 'xprof')))));
?>
--EXPECT--
proxy: it costs the least, and there is no JIT or preloading
proxy: it costs the least, and there is no JIT or preloading
proxy: it costs the least, and there is no JIT or preloading
proxy: it costs the least, and there is no JIT or preloading
proxy: it costs the least, and there is no JIT or preloading
observer: the JIT is on, or can be turned on
observer: the JIT is on, or can be turned on
proxy: it costs the least, sees preloaded code, and there is no JIT
observer: xprof.hook asks for it
Clock => monotonic
Clock chosen because => xprof.clock asks for it
