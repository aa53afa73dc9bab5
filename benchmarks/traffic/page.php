<?php

// page.php PATH COMMAND…: starts `xprof serve` by that command, asks it for one page, and ends it.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/../src/autoload.php';

$arguments = Options::arguments();
$serve = proc_open(array_slice($arguments, 1), [1 => ['pipe', 'w'], 2 => ['null']], $pipes)
    ?: throw new \RuntimeException('serve did not start');
ini_set('default_socket_timeout', '600');
$page = file_get_contents(rtrim((string) fgets($pipes[1]), "/\n") . $arguments[0]);
proc_terminate($serve);
proc_close($serve);
exit($page === false ? 1 : 0);
