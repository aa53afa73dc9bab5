--TEST--
A sampled profile in version 1 of the native file opens, with its samples
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path('sampled'));
rows($profile->functions());
rows($profile->nodes());
rows($profile->samples());
?>
--EXPECT--
main(): file= line= ct=4 self_ct=0 wt=5000 self_wt=0 kind=main package=application own=1
work: file=worker.php line=3 ct=3 self_ct=3 wt=3000 self_wt=3000 kind=function package=application own=1
usleep: file= line= ct=1 self_ct=1 wt=2000 self_wt=2000 kind=builtin package=php own=
0: id=0 parent= name=main() ct=4 wt=5000
1: id=1 parent=0 name=work ct=3 wt=3000
2: id=2 parent=1 name=work ct=1 wt=1000
3: id=3 parent=0 name=usleep ct=1 wt=2000
0: at_us=1000 node=1 wt=1000
1: at_us=3000 node=3 wt=2000
2: at_us=4000 node=2 wt=1000
3: at_us=5000 node=1 wt=1000
