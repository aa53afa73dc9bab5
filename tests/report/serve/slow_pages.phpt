--TEST--
A slow page shows its progress, lets others through, and is worked on only while it is asked about
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';
require dirname(XPROF, 2) . '/cli/autoload.php';

use Xprof\Cli\Serve\{Request, Response, SlowPages, Task};

// Work that ends only when it is told to.
[$steps, $mayEnd] = [0, false];
$make = function () use (&$steps, &$mayEnd) {
    for (; !$mayEnd; usleep(1000)) {
        Fiber::suspend('step ' . ++$steps);
    }
    return Response::text(200, 'the page');
};
$finish = function (Closure $work) {
    for ($task = new Task($work); ($response = $task->advance()) === null;);
    return trim(explode("\r\n\r\n", $response->bytes())[1]);
};
$pages = new SlowPages();
$request = Request::parse("GET /report HTTP/1.1\r\nHost: localhost");
$ask = fn () => $pages->answer($request, $make, fn ($progress, $id) => Response::text(202, $id));
$id = $finish($ask);
$progress = fn () => Response::text(200, $pages->progress($id) ?? 'reload');
$before = $steps;
var_dump($finish($progress) === "step $steps", $steps > $before);
$mayEnd = true;
echo $finish($progress), "\n", $finish($ask), "\n";

// A real merge, of more files than a URL could name, which another request overtakes.
shop('dir/0.xprof');
for ($i = 1; $i < 2000; $i++) {
    link('dir/0.xprof', "dir/$i.xprof");
}
$server = new Served('dir');
$all = "/report?file=*.{$server->data('/')['numbering']}" . str_repeat('.1', 2000);
unlink('dir/7.xprof');
[$abandoned, $merge] = [$server->connect(), $server->connect()];
foreach ([$abandoned, $merge] as $stream) {
    fwrite($stream, "GET $all HTTP/1.1\r\nHost: localhost\r\n\r\n");
}
$server->get('/nothing');
[$ready, $none] = [[$merge], null];
echo stream_select($ready, $none, $none, 0) === 0 ? "overtaken\n" : "held up\n";
fclose($abandoned);
$data = page_data(stream_get_contents($merge));
echo $data['meta']['runs'], ' ', $data['notes'][0], "\n", implode(' ', $server->get('/report?file=*.0.1'));
?>
--EXPECT--
bool(true)
bool(true)
reload
the page
overtaken
1999 1 file was removed before it could be read, and is left out.
404 xprof serve has been started again since these were selected. Select them anew.
