--TEST--
A saved request has the response and the effects that it has without xprof, also on a connection that is kept alive
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/fastcgi.inc';

use Site\Site;

$prelude = '<?php function done($what) { usleep(50000); file_put_contents("{site}/effects", $what, FILE_APPEND); }';
$files = [
    'empty.php' => '<?php header_register_callback(fn () => header("X-Late: yes", true, 201));',
    'buffered.php' => '<?php ob_start(fn ($text) => strtoupper($text)); echo str_repeat("body ", 9000);
        register_shutdown_function(fn () => print("shutdown"));',
    'session.php' => "$prelude" . '
        session_set_save_handler($yes = fn () => true, $yes, fn () => "", function () { done("session"); echo "written"; return true; }, $yes, $yes);
        session_id("one"); session_start(); $_SESSION["a"] = 1;',
    'stream.php' => "$prelude" . '
        class Wrapper { public $context; function stream_open() { return true; } function stream_close() { done("closed"); } }
        stream_wrapper_register("wrapped", "Wrapper"); $stream = fopen("wrapped://", "w");',
    'broken-stream.php' => '<?php
        class Wrapper { public $context; function stream_open() { return true; } function stream_close() { eval("class Wrapper {}"); } }
        stream_wrapper_register("wrapped", "Wrapper"); $stream = fopen("wrapped://", "w");',
    'finished.php' => '<?php echo "early"; fastcgi_finish_request(); echo "late";',
    'memory.php' => '<?php ini_set("memory_limit", "4M"); for ($list = null; true; $list = (object) ["next" => $list]);',
];

function answers(Site $site, array $scripts): array
{
    $answers = [];
    foreach ([false, true] as $keep_alive) {
        $socket = null;
        foreach ($scripts as $script) {
            file_put_contents("$site->folder/effects", '');
            $answer = fastcgi($socket ??= connect($site), $site, $script, $keep_alive, str_repeat('unread', 5000));
            $answers[] = [$script, $answer ?? exit("no answer for $script\n"), file_get_contents("$site->folder/effects")];
            $socket = $keep_alive ? $socket : null;
        }
    }
    return $answers;
}

$expected = answers(new Site([], files: $files), array_keys($files));
echo implode(' ', array_filter(array_column($expected, 2))), "\n";
foreach (['cpu,memory,stacks,gc,io,timeline', 'sample'] as $flags) {
    $site = new Site([Site::xprof(), 'xprof.auto_start=1', "xprof.flags=$flags"], files: $files);
    var_dump(answers($site, array_keys($files)) === $expected, count(take_saved($site)));
}
?>
--EXPECT--
session closed session closed
bool(true)
int(14)
bool(true)
int(14)
