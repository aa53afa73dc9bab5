--TEST--
metrics() describes the profile's metrics, and tells samples from calls
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

foreach (['timeline', 'sampled'] as $name) {
    foreach (Profile::load(sample_path($name))->metrics() as $key => $metric) {
        echo "$key: ", json_encode(array_slice($metric, 0, 6)), "\n";
    }
}
var_dump(xprof_info()['metrics'] === Profile::load(sample_path())->metrics());
?>
--EXPECT--
ct: {"unit":"count","title":"Calls","inclusive":false,"exact":true,"signed":false,"flag":null}
wt: {"unit":"microseconds","title":"Wall time","inclusive":true,"exact":true,"signed":false,"flag":null}
mu: {"unit":"bytes","title":"Memory change","inclusive":true,"exact":true,"signed":true,"flag":"memory"}
pmu: {"unit":"bytes","title":"Peak growth","inclusive":true,"exact":true,"signed":false,"flag":"memory"}
ct: {"unit":"count","title":"Samples","inclusive":true,"exact":false,"signed":false,"flag":null}
wt: {"unit":"microseconds","title":"Wall time","inclusive":true,"exact":false,"signed":false,"flag":null}
bool(true)
