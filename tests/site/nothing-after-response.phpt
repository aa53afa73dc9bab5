--TEST--
What PHP does before it ends a response is done by then, also for a request that is kept
--EXTENSIONS--
pdo
pdo_sqlite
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

const PAGES = [
    // Only the freeing of the object ends this transaction.
    'object.php' => '<?php class Held { static $db; } Held::$db = new PDO("sqlite:{site}/db"); Held::$db->exec("BEGIN IMMEDIATE");',
    'stream.php' => '<?php class Held { static $file; } flock(Held::$file = fopen("{site}/lock", "c"), LOCK_EX);',
    // The fatal error keeps PHP from closing the older stream with the others.
    'wrapper.php' => '<?php class Held { static $files; public $context;
        function stream_open() { return true; } function stream_close() { trigger_error("late", E_USER_ERROR); } }
        flock(Held::$files[] = fopen("{site}/lock", "c"), LOCK_EX);
        stream_wrapper_register("held", Held::class);
        Held::$files[] = fopen("held://", "r");',
];

// FPM ends a response by waiting for the other side to close, so the worker stands still until then.
foreach (['cpu', 'memory,alloc,heap,holders,gc,io,framework', 'sample,framework,gc'] as $flags) {
    $settings = [Site::xprof(), 'extension=pdo', 'extension=pdo_sqlite', 'xprof.auto_start=1', "xprof.flags=\"$flags\""];
    $site = new Site($settings, files: PAGES);
    foreach (array_keys(PAGES) as $page) {
        fastcgi($socket = connect($site), $site, $page);
        $db = new PDO("sqlite:$site->folder/db", options: [PDO::ATTR_TIMEOUT => 0, PDO::ATTR_ERRMODE => PDO::ERRMODE_SILENT]);
        $is_free = $db->exec('BEGIN IMMEDIATE') !== false && flock(fopen("$site->folder/lock", 'c'), LOCK_EX | LOCK_NB);
        $db = null;
        $waited = $site->saved() ? 'the visitor waited' : 'saved afterwards';
        fclose($socket);
        echo "$page: ", $is_free ? 'released' : 'locked', ", $waited, ", count(take_saved($site)), "\n";
    }
}
?>
--EXPECT--
object.php: released, saved afterwards, 1
stream.php: released, saved afterwards, 1
wrapper.php: released, the visitor waited, 1
object.php: released, saved afterwards, 1
stream.php: released, saved afterwards, 1
wrapper.php: released, the visitor waited, 1
object.php: released, saved afterwards, 1
stream.php: released, saved afterwards, 1
wrapper.php: released, the visitor waited, 1
