--TEST--
The hook, opcache and the JIT are as this run of the suite asked for
--FILE--
<?php
function spin() { static $turns = 0; return ++$turns; }

[$hook, $opcache] = explode('/', getenv('XPROF_TEST_SETUP'));

$before = opcache_get_status(false);
xprof_enable();
for ($i = 0; $i < 100; $i++) {
    spin();
}
xprof_disable();
$compiled = ($before['jit']['buffer_free'] ?? 0) - (opcache_get_status(false)['jit']['buffer_free'] ?? 0);
$found = $compiled > 0 ? 'jit' : (opcache_is_script_cached(__FILE__) ? 'on' : 'off');

ob_start();
(new ReflectionExtension('xprof'))->info();
$used = preg_match('/^Hook => (\w+)/m', ob_get_clean(), $row) ? $row[1] : 'no hook';

echo "$used/$found" === "$hook/$opcache" ? 'as asked' : "asked for $hook/$opcache, found $used/$found";
?>
--EXPECT--
as asked
