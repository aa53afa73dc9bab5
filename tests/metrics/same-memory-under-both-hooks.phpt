--TEST--
A function has the same mu under both hooks and the JIT: what it frees as it returns counts for it
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
skip_if(PHP_ZTS, 'needs the proxy hook');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = <<<'PHP'
    class Box { public $next; public function __construct(public $value) {} }
    class Guard extends Box { public function __destruct() { getmypid(); } }
    function text(int $bytes = 5000) { return str_repeat('x', $bytes); }
    function local() { $text = text(); $same = $text; $huge = text(3 << 20); return strlen($same . $huge); }
    function nested() { for ($i = 0; $i < 2000; $i++) { $rows["k$i"] = [$i, new Box(sprintf('%d', $i))]; } }
    function chain() { for ($box = null, $i = 0; $i < 500; $i++) { $box = new Box($box); } }
    function shared() { $text = text(); $list = [$text, $text]; $GLOBALS['kept'][0] = $text; }
    function cycle() { $box = new Box(text()); $box->next = $box; }
    function destructed() { $guard = new Guard(text()); }
    function captured() { $text = text(); $copy = fn () => $text; $alias = function () use (&$text) {}; }
    function dynamic($name) { $$name = text(); $object = new stdClass(); $object->$name = text(); }
    function argument($text) { return strlen($text); }
    function extra(...$named) { return func_num_args(); }
    function surplus() { return func_num_args(); }
    function returned() { $text = text(); $other = text(); return $text; }
    function ignored() { $list = [text()]; return $list; }
    function thrown($error) { $text = text(); foreach ([text(), 1] as $item) { throw $error; } }
    function yielded() { $text = text(); yield 1; yield 2; }
    function delegated() { $text = text(); yield from yielded(); }
    function abandoned() { $generator = yielded(); $generator->current(); }
    function failing($error) { $text = text(); yield 1; throw $error; }
    function builtin() { return array_map('argument', [strrev(text())])[0]; }
    function all($error) {
        local(); nested(); chain(); shared(); cycle(); destructed(); captured(); dynamic('a' . mt_rand(1, 9));
        argument(text()); extra(text(), name: text()); surplus(text()); ignored(); abandoned(); builtin();
        $GLOBALS['kept'] = [returned()];
        try { thrown($error); } catch (Exception) {}
        try { foreach (failing($error) as $value); } catch (Exception) {}
        foreach (delegated() as $value);
        (function () use ($error) { $text = text(); })();
    }
    gc_disable();
    $error = new Exception();
    // The first rounds fill PHP's caches, and get the JIT going.
    for ($round = 0; $round < 8; $round++) {
        xprof_enable(XPROF_FLAGS_MEMORY | (int) getenv('MORE_FLAGS'));
        all($error);
        $functions = xprof_stop()->functions();
    }
    unset($functions['main()']);
    ksort($functions);
    foreach ($functions as $name => ['mu' => $bytes]) {
        // The observer makes a generator's frame a few bytes larger.
        echo $name, ' ', in_array($name, ['yielded', 'delegated', 'failing']) ? (int) round($bytes / 1024) . ' KB' : $bytes, "\n";
    }
    PHP;

function compare(string $title, array $expected, array $settings, string $code, int $flags = 0): void
{
    $lines = explode("\n", php($settings, $code, ['MORE_FLAGS' => $flags]));
    $differences = [...array_diff($lines, $expected), ...array_diff($expected, $lines)];
    echo "$title: ", implode(', ', $differences) ?: 'same', "\n";
}

$plain = explode("\n", php(['xprof.hook=proxy'], $code));
echo implode("\n", preg_grep('/^(local|nested|argument|returned|thrown) /', $plain)), "\n";
compare('observer', $plain, ['xprof.hook=observer'], $code);
compare('with the flag heap', $plain, ['xprof.hook=observer'], $code, XPROF_FLAGS_HEAP);
$cached = explode("\n", php(with_opcache('xprof.hook=proxy'), $code));
foreach (['tracing', 'function'] as $mode) {
    $hot = ['opcache.jit_hot_func=1', 'opcache.jit_hot_loop=1', 'opcache.jit_hot_return=1'];
    compare("$mode JIT", $cached, with_opcache("opcache.jit=$mode", 'opcache.jit_buffer_size=16M', ...$hot), $code);
}

echo php(['xprof.hook=observer'], '
    function buffer($bytes) { fwrite($stream = fopen("php://memory", "w"), str_repeat("x", $bytes)); }
    foreach ([100, 1 << 20] as $bytes) {
        xprof_enable(XPROF_FLAGS_MEMORY);
        buffer($bytes);
        echo "a stream of $bytes bytes: ", implode(xprof_stop()->meta()["note_codes"]) ?: "no note", "\n";
    }');
?>
--EXPECT--
argument -8192
local 0
nested 0
returned 8192
thrown 0
observer: same
with the flag heap: same
tracing JIT: same
function JIT: same
a stream of 100 bytes: no note
a stream of 1048576 bytes: observer_memory
