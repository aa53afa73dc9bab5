--TEST--
attach explains a worker that is blocked on a socket, which notices nothing
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(PHP_OS !== 'Linux', 'needs Linux'); ?>
--FILE--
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
--EXPECTF--
! xprof: process %d hung up; another `xprof attach` may be profiling it
(2)
worker.php

Where it is blocked
  It is waiting in stream_select, called from fetch (worker.php:4).
  each is called by the next  at
  stream_select
  fetch                       worker.php:4
  run_init::worker.php        worker.php:8

Note: The process stayed blocked for all the %f s, so no calls were recorded.
Saved p.xprof
bool(true)
string(7) "running"
string(13) "stream_select"
int(1)
bool(true)
int(-1)
bool(false)
int(0)
