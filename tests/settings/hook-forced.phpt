--TEST--
A forced proxy hook gives way where it would crash, and stays with preloading
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
skip_if((bool) PHP_ZTS, 'threads always use the observer');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$preload = scratch(['preload.php' => '<?php']) . '/preload.php';
$code = 'xprof_enable(); $meta = xprof_stop()->meta(); echo implode(": ", [$meta["hook"], ...$meta["notes"]]), "\n";';

// Logged, since preloading forks, and both processes would flush what was displayed.
$forced = ['xprof.hook=proxy', 'display_errors=0', 'log_errors=1'];
echo php(with_opcache(...$forced, ...['opcache.jit=tracing', 'opcache.jit_buffer_size=8M']), $code);
echo php(with_opcache(...$forced, ...["opcache.preload=$preload", 'opcache.preload_user=' . get_current_user()]), $code);
?>
--EXPECT--
PHP Warning:  xprof.hook=proxy is not safe, because the JIT is on, or can be turned on; using the observer in Unknown on line 0
observer
proxy
