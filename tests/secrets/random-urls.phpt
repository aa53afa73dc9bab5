--TEST--
Random URLs: credentials, queries, fragments and inline data are in no profile, as an include or as an argument
--INI--
pcre.jit=0
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/random.inc';
require __DIR__ . '/../child.inc';

/** Serves a file that has each kind of code whose name has a path in it. */
class Bucket
{
    public $context;
    private string $code = '<?php (fn () => 1)(); (new class { function run() {} })->run(); eval("(fn () => 2)();");';

    public function __call($name, $arguments)
    {
        return match ($name) {
            'stream_read' => [$this->code, $this->code = ''][0],
            'stream_eof' => $this->code === '',
            'stream_stat', 'url_stat' => [],
            default => true,
        };
    }
}
// No wrapper is left that could reach a network.
array_map('stream_wrapper_unregister', array_diff(stream_get_wrappers(), ['file', 'php']));
array_map(fn ($scheme) => stream_wrapper_register($scheme, Bucket::class), ['s3', 'phar', 'compress.zlib']);

$m = MARKER;
$rules = [
    'url' => ['{remote}', '{remote}', '{remote}', '{remote}', '{outer}{url}', '{outer}{url}', '{data},{secret}'],
    'remote' => ['{scheme}://{credentials}{host}/{path}{query}'],
    'outer' => ['php://filter/resource=', 'php://filter/read=string.tolower/resource=', 'phar://', 'compress.zlib://'],
    'data' => ['data:', 'data://text/plain;base64', 'DATA:text/plain'],
    'scheme' => ['s3', 's3', 'S3', 'git+ssh'],
    'credentials' => ['', "$m@", "$m/$m@", "$m:{secret}@", ':{secret}@', "$m:{secret}@"],
    'host' => ['bucket', 'example.org', 'localhost:9000', '[::1]', '127.0.0.1:80'],
    'path' => ['a.php', 'a.php', 'b/{path}', '../{path}', './{path}'],
    'query' => ['', '', "?$m", '?a={secret}', '#{secret}', ';a={secret}'],
    'secret' => [$m, "$m{odd}{secret}", "$m{odd}{secret}", '{odd}{secret}'],
    'odd' => ['/', '@', ':', '?', '#', '.', '/../', '://', '%40', ' ', ';', '&', '=', '1', '\\'],
];

$urls = [];
$readable = 0;
for_each_seed(2000, function () use ($rules, &$urls, &$readable) {
    $urls[] = $url = expand('{url}', $rules);
    // A copy, since PHP 8.1 garbles a URL that it fails to include.
    $copy = substr(" $url", 1);
    $profile = profile_of(fn () => @include $copy);
    $readable += str_contains($profile, '/a.php');
    return str_contains($profile, MARKER) ? "$url\n  gives " . current(preg_grep('/' . MARKER . '/', explode("\n", $profile))) : null;
});
echo 'a third or more keep their file: ', var_export($readable > count($urls) / 3, true), "\n";

// Few enough to a command that its subject is not cut short.
$script = scratch(['script.php' => '<?php xprof_enable(); echo xprof_stop()->meta()["subject"];']) . '/script.php';
foreach (array_chunk(array_slice($urls, 0, 200), 20) as $some) {
    $arguments = array_map(fn ($url) => one_of('', '--url=', 'curl ') . $url, $some);
    $subject = output_of(php_command([], $script, ...[...$arguments, 'last']));
    echo str_contains($subject, MARKER) || !str_ends_with($subject, ' last') ? "$subject\n" : '';
}
?>
--EXPECT--
a third or more keep their file: true
