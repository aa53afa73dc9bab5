--TEST--
A stream or a context keeps what would be freed without it
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Wrapper
{
    public $context;
    public $data;

    public function stream_open()
    {
        return (bool) $this->data = text(100000);
    }
}

function filled(string $url)
{
    fwrite($stream = fopen($url, 'w+'), text(100000));
    return $stream;
}

stream_wrapper_register('test', Wrapper::class);
$context = fn () => stream_context_create(['http' => ['content' => text(100000)]]);
foreach ([
    'temp' => fn () => filled('php://temp'),
    'memory' => fn () => filled('php://memory'),
    'data' => fn () => fopen('data:,' . text(100000), 'r'),
    'context' => $context,
    "a stream's context" => fn () => fopen('test://', 'r', context: $context()),
    'wrapper' => fn () => fopen('test://', 'r'),
    'SplTempFileObject' => fn () => [$file = new SplTempFileObject(), $file->fwrite(text(100000))][0],
] as $title => $make) {
    H::$a = many(20, $make);
    $kept = tree(walk())['H::$a']['bytes'];
    $before = memory_get_usage();
    H::$a = null;
    $freed = $before - memory_get_usage();
    echo "$title: ", $freed > 2000000 && $kept > 0.99 * $freed && $kept <= $freed ? 'right' : "$kept, not $freed", "\n";
}
?>
--EXPECT--
temp: right
memory: right
data: right
context: right
a stream's context: right
wrapper: right
SplTempFileObject: right
