--TEST--
doctor says that opcache.jit=off with a buffer costs the cheaper hook, and that `disable` does not
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
require_once __DIR__ . '/../../skip.inc';
skip_without_opcache();
skip_if(PHP_ZTS, 'a threaded PHP has the observer anyway');
?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach ([['off', '64M'], ['disable', '64M'], ['off', '0'], ['tracing', '64M']] as [$mode, $buffer]) {
    $settings = [...PHP_VERSION_ID < 80500 ? ['zend_extension=opcache'] : [], "opcache.jit=$mode", "opcache.jit_buffer_size=$buffer"];
    $out = (new Process(xprof_command(['doctor'], $settings)))->finish()->out;
    echo "$mode, $buffer: ", preg_match('/^note +JIT .*opcache\.jit=disable/ms', $out) ? 'advice' : 'none', "\n";
}
?>
--EXPECT--
off, 64M: advice
disable, 64M: none
off, 0: none
tracing, 64M: none
