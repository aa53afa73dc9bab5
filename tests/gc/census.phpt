--TEST--
The census counts live objects by class, WeakReferences and WeakMap entries
--FILE--
<?php
ini_set('xprof.root', __DIR__);
class Item {}
$items = [new Item(), new Item(), new Item(), new Item(), new class {}];
$map = new WeakMap();
foreach ($items as $item) { $map[$item] = 1; }
$weak = array_map(WeakReference::create(...), array_slice($items, 0, 2));

xprof_enable(XPROF_FLAGS_GC);
unset($items[3]);
['objects' => $objects, 'gc' => $gc] = xprof_stop()->meta();
ksort($objects);
echo json_encode($objects), " {$gc['weak_references']} {$gc['weak_map_entries']} {$gc['runs']}\n";
?>
--EXPECT--
{"Item":3,"WeakMap":1,"WeakReference":2,"class@anonymous:census.php:4":1} 2 4 0
