--TEST--
xprof.keep_failed saves the requests with a 5xx status or a fatal error, and each profile has its status
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1', 'xprof.min_duration_ms=1000000', 'xprof.keep_failed=1'], files: [
    'code.php' => '<?php http_response_code((int) $_GET["code"]);',
    'header.php' => '<?php header("Status: 502 Bad Gateway");',
    'throw.php' => '<?php throw new Exception;',
    'finally.php' => '<?php try { throw new Exception; } finally { xprof_auto_save(); }',
    'late.php' => '<?php echo "sent"; flush(); throw new Exception;',
    'time.php' => '<?php set_time_limit(1); while (true);',
]);
$scripts = ['code.php?code=503', 'header.php', 'throw.php', 'finally.php', 'code.php?code=404', 'late.php', 'time.php'];
foreach ([...$scripts, 'code.php?code=200'] as $script) {
    echo $site->get("/own/$script")->status;
    foreach (take_saved($site) as $profile) {
        echo " {$profile->meta()['status']} {$profile->meta()['ending']}";
    }
    echo "\n";
}
?>
--EXPECT--
503 503 normal
502 502 normal
500 500 exception
500 500 exception
404
200 200 exception
500 500 timeout
200
