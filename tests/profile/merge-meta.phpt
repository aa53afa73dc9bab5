--TEST--
A merged profile keeps the facts that its runs share, and sums the collector's
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$sum = Profile::merge([Profile::load(sample_path()), profile(['main()' => [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]], ['meta' => [
    'flags' => 126, 'subject' => 'GET /', 'host' => 'web-1', 'pid' => 1, 'started_at_us' => 1600000000000000,
    'labels' => [['route', 'cart'], ['user', 'other'], ['only', 'here']],
    'gc' => ['runs' => 1, 'wt' => 250000, 'max_wt' => 250000, 'roots' => 1, 'collected' => 1],
    'objects' => [['Closure', 100], ['stdClass', 1]],
]])])->meta();
foreach (['subject', 'host', 'pid', 'labels', 'gc', 'objects', 'notes'] as $key) {
    echo $key, ' ', json_encode($sum[$key]), "\n";
}
var_dump($sum['started_at']);
?>
--EXPECT--
subject null
host "web-1"
pid null
labels {"route":"cart"}
gc {"runs":3,"wt":550,"max_wt":250,"roots":20001,"collected":151,"weak_references":3,"weak_map_entries":4}
objects {"Closure":107,"App\\Item":90,"stdClass":1}
notes ["The clock ran backwards, so some times are wrong."]
float(1600000000)
