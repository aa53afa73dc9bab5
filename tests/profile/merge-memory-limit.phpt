--TEST--
The memory limit holds in the code of an iterable that is being merged
--ENV--
USE_TRACKED_ALLOC=1
--INI--
memory_limit=8M
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function runs()
{
    yield Profile::load(sample_path());
    yield str_repeat('x', 20 << 20);
}

Profile::merge(runs());
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
