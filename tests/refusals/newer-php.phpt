--TEST--
In a PHP newer than xprof knows, what needs a private struct is refused, and the rest works
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!getenv('XPROF_TEST_PRETENDS'), 'needs ./dev ci refusals'); ?>
--FILE--
<?php
require __DIR__ . '/refusals.inc';

pretend(80699, HYBRID_VM);
show_starts([], 'holders', 'heap', 'sample');
show_doctor();

// Sampling is refused only because this PHP has pcntl, whose private flag it needs.
pretend(80700, HYBRID_VM);
show_starts([], 'holders', 'heap', 'alloc', 'sample');
show_doctor();
echo php(['xprof.hook=proxy', ...shared('pdo', 'pdo_sqlite')], <<<'PHP'
    function grow() { $GLOBALS['kept'] = str_repeat('x', 1 << 20); Fiber::suspend(); }
    xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY | XPROF_FLAGS_GC | XPROF_FLAGS_IO | XPROF_FLAGS_STACKS);
    $fiber = new Fiber('grow');
    $fiber->start();
    $fiber->resume();
    (new PDO('sqlite::memory:'))->prepare("SELECT 'secret', 42")->execute();
    $profile = xprof_stop();
    $functions = $profile->functions();
    echo $profile->meta()['hook'], ': ', $functions['str_repeat']['ct'], ' call of ', $functions['str_repeat']['mu'] >> 20, " MB\n";
    echo implode(preg_grep('/SELECT/', array_keys($functions))), "\n";
    PHP);
?>
--EXPECT--
holders: works
heap: works
sample: works
doctor's status: 0
holders: Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof
heap: Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof
alloc: Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof
sample: Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof
note Sampling the flag sample and `xprof attach` are refused
 Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof.
note Memory the flags alloc, heap and holders are refused
 Cannot start a profile, because that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof.
doctor's status: 0

Warning: xprof.hook=proxy is not safe, because this PHP is newer than xprof, which cannot tell how large a fiber's stack is; using the observer in Unknown on line 0
observer: 1 call of 1 MB
sql::SELECT ?, ?
