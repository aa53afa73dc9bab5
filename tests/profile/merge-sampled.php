<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$sampled = Profile::load(sample_path('sampled'));
$sum = Profile::merge([$sampled, $sampled]);
var_dump(count($sum->samples()), $sum->meta()['sampled']);
rows(['work' => $sum->functions()['work']]);
?>
