--TEST--
A traced profile in version 1 of the native file opens, with every figure
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
$meta = $profile->meta();
rows(array_filter($meta, 'is_scalar'));
rows(array_filter($meta, 'is_array'));
rows($profile->functions());
stacks($profile);
rows($profile->edges());
?>
--EXPECT--
subject: GET /cart
started_at: 1700000000.25
host: web-1
pid: 4242
php_version: 8.2.7
xprof_version: 0.1.0
flags: 126
sampled: 
stacks: exact
hook: proxy
clock: tsc
runs: 1
type: web
failed: 
min_duration_ms: 0
keep_rate: 0
duration: 10000
overhead: 0
weight: 1
metrics: 0=ct 1=wt 2=cpu 3=mu 4=pmu 5=alloc 6=alloc_ct 7=live 8=live_ct 9=at_peak
labels: route=cart user=Ren\351
notes: 0=The clock ran backwards, so some times are wrong.
gc: runs=2 wt=300 max_wt=200 roots=20000 collected=150 weak_references=3 weak_map_entries=4
objects: App\Item=90 Closure=7
note_codes: 0=clock_backwards
main(): file= line= ct=1 wt=10000 self_wt=3699 cpu=8000 self_cpu=2700 mu=1000 self_mu=500 pmu=4096 self_pmu=0 alloc=9000 self_alloc=1000 alloc_ct=90 self_alloc_ct=10 live=1000 self_live=100 live_ct=10 self_live_ct=1 at_peak=5000 self_at_peak=500 kind=main package=application own=1
App\Cart::total: file=src/Cart.php line=12 ct=6 wt=6000 self_wt=5000 cpu=5000 self_cpu=4500 mu=3000 self_mu=3000 pmu=4096 self_pmu=4096 alloc=8000 self_alloc=7900 alloc_ct=80 self_alloc_ct=79 live=900 self_live=900 live_ct=9 self_live_ct=9 at_peak=4500 self_at_peak=4500 kind=function package=application own=1
caf\351: file=caf\351.php line=3 ct=3 wt=1000 self_wt=1000 cpu=500 self_cpu=500 mu=0 self_mu=0 pmu=0 self_pmu=0 alloc=100 self_alloc=100 alloc_ct=1 self_alloc_ct=1 live=0 self_live=0 live_ct=0 self_live_ct=0 at_peak=0 self_at_peak=0 kind=function package=application own=1
{gc}: file= line= ct=2 wt=300 self_wt=300 cpu=300 self_cpu=300 mu=-2500 self_mu=-2500 pmu=0 self_pmu=0 alloc=0 self_alloc=0 alloc_ct=0 self_alloc_ct=0 live=0 self_live=0 live_ct=0 self_live_ct=0 at_peak=0 self_at_peak=0 kind=gc package=php own=
main(): ct=1 wt=10000 cpu=8000 mu=1000 pmu=4096 alloc=9000 alloc_ct=90 live=1000 live_ct=10 at_peak=5000
main() > App\Cart::total: ct=2 wt=6000 cpu=5000 mu=3000 pmu=4096 alloc=8000 alloc_ct=80 live=900 live_ct=9 at_peak=4500
main() > App\Cart::total > App\Cart::total: ct=4 wt=2000 cpu=2000 mu=500 pmu=0 alloc=2000 alloc_ct=20 live=100 live_ct=1 at_peak=500
main() > App\Cart::total > caf\351: ct=3 wt=1000 cpu=500 mu=0 pmu=0 alloc=100 alloc_ct=1 live=0 live_ct=0 at_peak=0
main() > {gc}: ct=2 wt=300 cpu=300 mu=-2500 pmu=0 alloc=0 alloc_ct=0 live=0 live_ct=0 at_peak=0
main()==>App\Cart::total: ct=2 wt=6000 cpu=5000 mu=3000 pmu=4096 alloc=8000 alloc_ct=80 live=900 live_ct=9 at_peak=4500
App\Cart::total==>App\Cart::total@1: ct=4 wt=2000 cpu=2000 mu=500 pmu=0 alloc=2000 alloc_ct=20 live=100 live_ct=1 at_peak=500
App\Cart::total==>caf\351: ct=3 wt=1000 cpu=500 mu=0 pmu=0 alloc=100 alloc_ct=1 live=0 live_ct=0 at_peak=0
main()==>{gc}: ct=2 wt=300 cpu=300 mu=-2500 pmu=0 alloc=0 alloc_ct=0 live=0 live_ct=0 at_peak=0
main(): ct=1 wt=10000 cpu=8000 mu=1000 pmu=4096 alloc=9000 alloc_ct=90 live=1000 live_ct=10 at_peak=5000
