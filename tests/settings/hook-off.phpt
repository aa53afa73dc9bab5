--TEST--
With the hook off, a tracing profile is refused
--INI--
xprof.hook=off
--FILE--
<?php
try {
    xprof_enable();
} catch (Xprof\Exception $exception) {
    echo $exception->getMessage(), "\n";
}
var_dump(xprof_enabled());
?>
--EXPECT--
Cannot start a profile, because xprof.hook is off
bool(false)
