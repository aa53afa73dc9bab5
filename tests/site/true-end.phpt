--TEST--
A request is judged after its session is written and its streams are closed, and a client that left is noted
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

const SESSION = '<?php session_set_save_handler(fn () => true, fn () => true, fn () => "", fn () => %s, fn () => true, fn () => 1);
    session_start();
    $_SESSION["n"] = 1;';

$settings = ['xprof.auto_start=1', 'xprof.min_duration_ms=300', 'xprof.keep_failed=1', 'xprof.trigger_key=KEY'];
$site = new Site([Site::xprof(), 'output_buffering=0', ...$settings], files: [
    'slow.php' => sprintf(SESSION, '!usleep(300000)'),
    'failing.php' => sprintf(SESSION, 'throw new Exception()'),
    'child.php' => '<?php class Held { static $pipe; } Held::$pipe = popen("sleep 0.3", "r");',
    'left.php' => '<?php ignore_user_abort(%d); for ($i = 0; $i < 20; $i++) { usleep(20000 + 300000 * !$i); echo "x"; flush(); }',
]);
$show = function (string $title) use ($site) {
    foreach (take_saved($site) as $profile) {
        $meta = $profile->meta();
        $is_slow = !$meta['failed'] && $meta['duration'] >= 300000;
        echo "$title: ", json_encode([$meta['type'], $meta['status'], $meta['ending'], $meta['failed'], $is_slow]), "\n";
    }
};
foreach (['slow', 'failing', 'child'] as $page) {
    foreach (['kept' => [], 'triggered' => ['X-Xprof: KEY']] as $why => $headers) {
        $site->get("/own/$page.php", $headers);
        $show("$page, $why");
    }
}
foreach (['left' => 0, 'left, ignored' => 1] as $title => $ignores) {
    file_put_contents("$site->folder/own/left$ignores.php", sprintf(file_get_contents("$site->folder/own/left.php"), $ignores));
    send_request($socket = connect($site), $site, "left$ignores.php");
    fclose($socket);
    $show($title);
}
?>
--EXPECT--
slow, kept: ["web",200,"normal",false,true]
slow, triggered: ["web",200,"normal",false,true]
failing, kept: ["web",500,"exception",true,false]
failing, triggered: ["web",500,"exception",true,false]
child, kept: ["web",200,"normal",false,true]
child, triggered: ["web",200,"normal",false,true]
left: ["web",200,"aborted",false,true]
left, ignored: ["web",200,"normal",false,true]
