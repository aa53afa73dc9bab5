--TEST--
A request that runs out of time or memory is saved, and the worker goes on
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: [
    'time.php' => LEAF . 'set_time_limit(1); while (true);',
    'memory.php' => LEAF . 'ini_set("memory_limit", "8M"); for ($i = 0; true; $i++) { $kept[$i >> 6][] = str_repeat("x", $i % 3000); }',
    'limit.php' => LEAF . 'ini_set("memory_limit", "8M"); $block = str_repeat("x", (int) $_GET["bytes"]);',
    'broken.php' => '<?php }',
]);
visit($site, Site::PAGE, 'act_dispatch');
$workers = $site->workers();
foreach (['time.php', 'memory.php', 'limit.php?bytes=9000000', 'limit.php?bytes=1000000', 'broken.php'] as $script) {
    visit($site, "/own/$script");
}
visit($site, Site::PAGE, 'act_dispatch');
var_dump(count($workers), $workers == $site->workers());
?>
--EXPECT--
200 GET /doku.php; act_dispatch 1
500 GET /own/time.php; leaf 1; The script ran out of time (max_execution_time).
500 GET /own/memory.php; leaf 1; The script ran out of memory (memory_limit).
500 GET /own/limit.php; leaf 1; The script ran out of memory (memory_limit).
200 GET /own/limit.php; leaf 1
500 GET /own/broken.php; leaf 0; The script ended with a fatal error.
200 GET /doku.php; act_dispatch 1
int(1)
bool(true)
