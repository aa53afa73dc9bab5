--TEST--
The trigger works on PHP's own server, and the response names the profile
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
$root = scratch(['index.php' => '<?php echo "page";']);
$settings = ['xprof.trigger_key=sesame', "xprof.output_dir=$folder", 'variables_order=GS'];
$server = proc_open(php_command($settings, '-q', '-S', '127.0.0.1:0', '-t', $root), [2 => ['pipe', 'w']], $pipes);
preg_match('/127\.0\.0\.1:\d+/', fgets($pipes[2]), $address);
foreach (['X-Other: sesame', 'X-Xprof: sesam', 'X-Xprof: sesame', 'Cookie: a=b; XPROF=sesame'] as $header) {
    $socket = stream_socket_client("tcp://$address[0]");
    fwrite($socket, "GET /?secret=1 HTTP/1.0\r\n$header\r\n\r\n");
    $named = preg_match('/^X-Xprof-Profile: (\S+)/m', stream_get_contents($socket), $name);
    echo $named ? Xprof\Profile::load("$folder/$name[1]")->meta()['subject'] : 'not profiled', "\n";
}
proc_terminate($server);
proc_close($server);
var_dump(count(names_in($folder)));
?>
--EXPECT--
not profiled
not profiled
GET /
GET /
int(2)
