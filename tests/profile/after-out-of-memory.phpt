--TEST--
A profile is handed over, read, exported, saved and loaded after the memory limit was hit
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=8M
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function leak() { for ($i = 0; $i < 1000000; $i++) { $GLOBALS['kept'][$i >> 8][] = str_repeat('x', 100 + $i % 2); } }
function down(int $n) { if ($n > 0) { down($n - 1); } }

$path = tempnam(sys_get_temp_dir(), 'xprof');
register_shutdown_function(function () use ($path) {
    $profile = xprof_stop();
    $profile->save($path);
    $loaded = Profile::load($path);
    unlink($path);
    $kept = [$loaded->edges(), $loaded->functions(), $loaded->meta()];
    var_dump(iterator_count($loaded->nodes()), count($kept[0]), strlen($loaded->export('folded', ['unit' => 'ns'])) > 2e6);
});
xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_STACKS | XPROF_FLAGS_MEMORY);
down(1500);
leak();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
int(1504)
int(1504)
bool(true)
