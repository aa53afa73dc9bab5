--TEST--
Sampled profiles merge without their order in time
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$sampled = Profile::load(sample_path('sampled'));
$sum = Profile::merge([$sampled, $sampled]);
var_dump(count($sum->samples()), $sum->meta()['sampled']);
rows(['work' => $sum->functions()['work']]);
?>
--EXPECT--
int(0)
bool(true)
work: file=worker.php line=3 ct=6 self_ct=6 wt=6000 self_wt=6000 kind=function package=application own=1
