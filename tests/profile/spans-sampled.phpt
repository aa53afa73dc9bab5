--TEST--
With TIMELINE a sampled profile's spans come from its samples, and the shortest go first
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

var_dump(count(Profile::load(sample_path('sampled'))->spans()), Profile::load(sample_path('sampled'))->timeline());

$document = json_decode(file_get_contents(sample_path('sampled')), true);
$document['meta']['flags'] |= XPROF_FLAGS_TIMELINE;
rows(load($document)->spans());
echo json_encode(load($document)->timeline()), "\n";

// A thousand frames come and go with every other sample, and one long sleep lies among them.
$document = json_decode(chain(1000)->export('xprof'), true);
$document['meta']['flags'] = WITH_SAMPLES | XPROF_FLAGS_TIMELINE;
for ($i = $at = 0; $i < 400; $i++) {
    $wall = $i === 101 ? 50000 : 1000;
    $document['samples'][] = [$i % 2 ? 1000 : 0, $at += $wall, $wall];
}
$spans = [...load($document)->spans()];
echo count($spans), ' ', json_encode(end($spans)), "\n";
?>
--EXPECT--
int(0)
NULL
0: name=main() at_us=0 wt=5000 depth=0 lane=0 calls=1 kind=main
1: name=work at_us=0 wt=1000 depth=1 lane=0 calls=1 kind=function
2: name=usleep at_us=1000 wt=2000 depth=1 lane=0 calls=1 kind=builtin
3: name=work at_us=3000 wt=2000 depth=1 lane=0 calls=1 kind=function
4: name=work at_us=3000 wt=1000 depth=2 lane=0 calls=1 kind=function
{"lanes":1,"complete_from":2000,"memory":[]}
1001 {"name":"down","at_us":101,"wt":50,"depth":1000,"lane":0,"calls":1,"kind":"function"}
