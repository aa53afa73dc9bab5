--TEST--
Processes, mail, the session and connecting have frames with their lines, and no argument shows
--EXTENSIONS--
session
--INI--
sendmail_path="cat > /dev/null"
session.use_cookies=0
session.cache_limiter=
--FILE--
<?php
require __DIR__ . '/io.inc';

$server = stream_socket_server('tcp://127.0.0.1:0');
session_save_path(sys_get_temp_dir());
xprof_enable(XPROF_FLAGS_IO);
exec('true --password secret'); // exec
shell_exec("TOKEN=secret exec '/usr/bin/env' true"); // after a variable
system('TOKEN="a secret" true'); // in doubt
passthru('TOKEN=a\ secret true'); // in doubt
proc_close(proc_open(['sleep', '0.05'], [], $pipes)); // list
proc_close(proc_open(['program' => 'true', 'secret'], [], $pipes)); // list with keys
mail('ada@example.org', 'secret', 'secret'); // mail
session_start(); // session
stream_socket_client('tcp://' . stream_socket_get_name($server, false)); // socket
$profile = xprof_stop();
session_destroy();

show_backtraces($profile);
var_dump($profile->functions()['wait::process sleep']['wt'] >= 50_000, str_contains($profile->export('xprof'), 'secret'));
?>
--EXPECT--
wait::process true 1 from exec
wait::process env 1 from after a variable
wait::process ? 1 from in doubt
wait::process ? 1 from in doubt
wait::process sleep 1 from list
wait::process true 1 from list with keys
wait::mail 1 from mail
wait::session 1 from session
wait::connect socket 1 from socket
bool(true)
bool(false)
