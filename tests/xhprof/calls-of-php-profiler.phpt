--TEST--
The calls that perftools/php-profiler makes: enabled in a method that returns, disabled at shutdown
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

final class Client
{
    public function start(): void { $this->enable(); register_shutdown_function([$this, 'stop']); }
    private function enable(): void { xhprof_enable(XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY | XHPROF_FLAGS_NO_BUILTINS, []); }
    public function stop(): void { $edges = xhprof_disable(); show($edges); echo json_encode($edges['main()']), "\n"; }
}

echo current(array_filter(['tideways_xhprof', 'tideways', 'uprofiler', 'xhprof'], 'extension_loaded')), "\n";
(new Client())->start();
leaf();
?>
--EXPECTF--
xhprof
main() 1
main()==>Client::stop 1
main()==>leaf 1
{"ct":1,"wt":%d,"cpu":%d,"mu":%i,"pmu":%d}
