--TEST--
The proxies leave all but a sixty-fourth of a fiber's C stack to the program
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_ZTS, 'needs the proxy hook');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';


// Freeing a list recurses in C, so the longest one that can be freed measures the stack that is left.
$code = 'class Link { public $next; }
    function descend(int $levels, int $links) {
        if ($levels) { return descend($levels - 1, $links); }
        for ($head = null; $links--; $head = $link) { $link = new Link(); $link->next = $head; }
        unset($link, $head);
        echo "ok";
    }
    getenv("PROFILE") && xprof_enable();
    (new Fiber("descend"))->start((int) getenv("LEVELS"), (int) getenv("LINKS"));';
$fits = fn (array $environment) => php(['fiber.stack_size=1M', 'xprof.hook=proxy'], $code, $environment) === 'ok';

for ([$links, $step] = [0, 1 << 15]; $step >= 32; $step >>= 1) {
    $links += $fits(['LEVELS' => 1000, 'LINKS' => $links + $step]) ? $step : 0;
}
var_dump($links > 1000);
foreach ([40, 80, 160, 1000] as $levels) {
    var_dump($fits(['LEVELS' => $levels, 'LINKS' => (int) ($links * 0.97), 'PROFILE' => 1]));
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
