<?php
require __DIR__ . '/attach.inc';

echo xprof('attach', (string) getmypid()), xprof('attach', '99999999'), xprof('attach', 'worker.php');

[$pid, $input, $output, $process] = worker('ready(); fgets(STDIN);
    echo count(glob("/proc/self/task/*")), function_exists("pcntl_unshare") ? (int) pcntl_unshare(0x10000) : 1, "\n";');
$name = trim(implode(preg_grep('/^xprof@/', array_map(file_get_contents(...), glob("/proc/$pid/task/*/comm")))));
$ask = function (string $line) use ($name): string {
    $socket = stream_socket_client("unix://\0$name");
    @fwrite($socket, $line);
    return (string) @stream_get_contents($socket);
};
echo $ask("10 no_such_flag\n"), "\n";
if (posix_geteuid() === 0 && @posix_seteuid(65534)) {
    echo $ask("10 cpu\n");
    posix_seteuid(0);
}
fwrite($input, "\n");
echo stream_get_contents($output);
?>
