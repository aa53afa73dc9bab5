--TEST--
Requests that fill opcache are marked as cold and decide no ranking; a crawler's paths push out no other route
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../automatic/automatic.inc';

$root = scratch([
    'index.php' => '<?php require __DIR__ . "/large.php"; str_contains($_SERVER["REQUEST_URI"], "missing") && http_response_code(404);',
    'large.php' => '<?php' . str_repeat("\n", 200000) . 'function leaf() {}',
]);

/** Returns the folder of profiles. */
function visit(string $root, array $settings, array $paths): string
{
    $folder = scratch();
    $settings = [...$settings, 'xprof.auto_start=1', "xprof.output_dir=$folder", 'opcache.file_update_protection=0'];
    $server = proc_open(php_command($settings, '-q', '-S', '127.0.0.1:0', '-t', $root), [2 => ['pipe', 'w']], $pipes);
    preg_match('/127\.0\.0\.1:\d+/', fgets($pipes[2]), $address);
    foreach ($paths as $path) {
        $socket = stream_socket_client("tcp://$address[0]");
        fwrite($socket, "GET $path HTTP/1.0\r\n\r\n");
        stream_get_contents($socket);
    }
    proc_terminate($server);
    proc_close($server);
    return $folder;
}

$facts = fn (string $folder) => array_map(fn ($profile) => $profile->meta(), profiles_in($folder));
// From 8.5 opcache is always there.
$without = PHP_VERSION_ID >= 80500 ? ['opcache.enable=0'] : [];
foreach ([$without, with_opcache('opcache.enable=0'), with_opcache('xprof.hook=off', 'xprof.flags=sample'), with_opcache()] as $settings) {
    $folder = visit($root, $settings, ['/', '/', '/', '/', '/']);
    echo json_encode(array_map(fn ($meta) => isset($meta['cold']), $facts($folder))), "\n";
}
$xprof = fn (string ...$arguments) => output_of(php_command([], __DIR__ . '/../../bin/xprof', ...$arguments));
preg_match_all('/ 200( cold)? /', $xprof('list', $folder), $statuses);
echo json_encode($statuses[1]), "\n";
var_dump(str_contains($xprof('top', $folder), 'Left out: 1 cold start'), str_contains($xprof('outliers', $folder), 'Left out: 1 cold start'));

$word = fn (int $number) => strtr("$number", '0123456789', 'bcdfghklmn');
$crawl = array_map(fn (int $number) => ($number % 2 ? '/missing/' : '/page/') . $word($number), range(1, 700));
$kept = $facts(visit($root, with_opcache('xprof.max_files=40'), ['/', '/cart', '/cart', ...$crawl]));
var_dump(in_array('GET /cart', array_column($kept, 'subject')));
// Some 230 paths find room, and the rest leave about 12.
$kept = $facts(visit($root, with_opcache('xprof.min_duration_ms=100000', 'xprof.keep_rate=1000'), $crawl));
var_dump(count($kept) > 100 && count($kept) < 300);
?>
--EXPECT--
[false,false,false,false,false]
[false,false,false,false,false]
[true,false,false,false,false]
[true,false,false,false,false]
["","","",""," cold"]
bool(true)
bool(true)
bool(true)
bool(true)
