--TEST--
The program's own backtraces and order of destruction are unchanged
--FILE--
<?php
class Noisy { public function __construct(private string $name) {} public function __destruct() { echo $this->name, ' '; } public function run() { $local = new Noisy('local'); return trace(); } }
function trace() { return implode(' ', array_column(debug_backtrace(), 'function')); }
function steps() { yield array_map(fn () => (new Noisy('this'))->run(), [1])[0]; }
function observe(): string { ob_start(); echo steps()->current(); return ob_get_clean(); }

$plain = observe();
xprof_enable();
var_dump(observe() === $plain, str_starts_with($plain, 'local this trace run'));
echo xprof_disable()['Noisy::run==>trace']['ct'], "\n";
?>
--EXPECT--
bool(true)
bool(true)
1
