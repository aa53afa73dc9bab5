--TEST--
Code from a URL has none of its secrets in any name or file, traced or in xhprof's form
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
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
stream_wrapper_register('s3', Bucket::class);
$url = 's3://key:SECRET/SECRET@bucket/a.php?SECRET/SECRET#SECRET';

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
require $url;
$profile = xprof_stop();
$names = preg_grep('/s3:/', array_keys($profile->functions()));
sort($names);
echo implode("\n", $names), "\n";
var_dump(str_contains($profile->export('xprof'), 'SECRET'));

xhprof_enable();
require $url;
$edges = implode("\n", array_keys(xhprof_disable()));
var_dump(str_contains($edges, 'load::bucket/a.php'), str_contains($edges, 'SECRET'));
?>
--EXPECT--
class@anonymous:s3://bucket/a.php:1::run
eval::s3://bucket/a.php:1
load::s3://bucket/a.php
run_init::s3://bucket/a.php
{closure:s3://bucket/a.php:1}
bool(false)
bool(true)
bool(false)
