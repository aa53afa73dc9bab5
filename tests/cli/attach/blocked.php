<?php
require __DIR__ . '/attach.inc';

$server = stream_socket_server('tcp://127.0.0.1:0');
[$pid, , $output, $process] = worker('function fetch($socket) {
    $read = [$socket];
    return stream_select($read, $none, $none, 1000); }
    pcntl_signal(SIGCHLD, fn () => print("SIGCHLD\n"));
    $socket = stream_socket_client("tcp://' . stream_socket_get_name($server, false) . '");
    ready();
    var_dump(fetch($socket), pcntl_signal_dispatch(), pcntl_wait($status, WNOHANG), xprof_enabled());');
await_sleep($pid);

// The stack comes long before the time is up, and Ctrl-C ends the rest.
$attach = start_attach($pid, '--seconds', '1000')->waitFor('run_init');
echo xprof('attach', $pid), $attach->signal(SIGINT)->finish();
$meta = Xprof\Profile::load('p.xprof')->meta();
var_dump($meta['pid'] === (int) $pid, $meta['ending'], $meta['open_stack']['frames'][0]['name']);

fwrite(stream_socket_accept($server), 'x');
echo stream_get_contents($output);
var_dump(proc_close($process));
?>
