--TEST--
Disabling while a generator method takes its arguments leaves $this alive
--FILE--
<?php
class Stopper { public function __construct() { xprof_disable(); } }
class Source
{
    public string $name = 'source';
    public function items($stopper = new Stopper()) { yield $this->name; }
    public function __destruct() { echo "destroyed\n"; }
}

xprof_enable();
$items = (new Source())->items();
echo $items->current(), "\n";
unset($items);
echo "end\n";
?>
--EXPECT--
source
destroyed
end
