--TEST--
A stream wrapper runs beneath load::, and no more often than without a profile
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Memory
{
    public static int $calls = 0;
    public $context;
    private string $code = '<?php leaf();';

    public function __call($name, $arguments)
    {
        self::$calls++;
        return match ($name) {
            'stream_read' => [$this->code, $this->code = ''][0],
            'stream_eof' => $this->code === '',
            'stream_stat', 'url_stat' => [],
            default => true,
        };
    }
}
stream_wrapper_register('memory', Memory::class);
require 'memory://first.php';
[$expected, Memory::$calls] = [Memory::$calls, 0];

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
require 'memory://second.php';
$edges = xprof_disable();
var_dump(Memory::$calls === $expected, $edges['load::memory://second.php==>Memory::__call']['ct'] > 2);
echo $edges['run_init::memory://second.php==>leaf']['ct'], "\n";
?>
--EXPECT--
bool(true)
bool(true)
1
