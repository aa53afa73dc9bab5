--TEST--
A profile with kinds, an outcome and a timeline opens, and is written back byte for byte
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path('timeline'));
echo json_encode(array_slice($profile->meta(), -6)), "\n";
rows(array_map(fn ($row) => $row['kind'], $profile->functions()));
rows($profile->spans());
echo json_encode($profile->timeline()), "\n";
var_dump($profile->export('xprof') === file_get_contents(sample_path('timeline')));
?>
--EXPECT--
{"duration":1100,"overhead":100,"status":500,"ending":"exception","weight":20,"note_codes":["fatal_error"]}
main(): main
sql::quote: function
Fiber::start: builtin
job: function
sql::COMMIT: sql
0: name=main() at_us=0 wt=1000 depth=0 lane=0 calls=1 kind=main
1: name=sql::quote at_us=10 wt=101 depth=1 lane=0 calls=50 kind=function
2: name=Fiber::start at_us=200 wt=300 depth=1 lane=0 calls=1 kind=builtin
3: name=job at_us=220 wt=680 depth=0 lane=1 calls=1 kind=function
4: name=sql::COMMIT at_us=250 wt=150 depth=1 lane=1 calls=1 kind=sql
5: name={suspended} at_us=460 wt=430 depth=1 lane=1 calls=0 kind=suspended
{"lanes":2,"complete_from":3,"memory":[{"at_us":0,"bytes":400000},{"at_us":220,"bytes":404096},{"at_us":900,"bytes":400000}]}
bool(true)
