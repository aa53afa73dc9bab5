--TEST--
merge() refuses no profiles, other values, samples with calls, and sums that overflow
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$traced = Profile::load(sample_path());
$huge = profile(['main()' => [2 ** 60, 1]]);
attempt(fn () => Profile::merge([]));
attempt(fn () => Profile::merge([$traced, 'a.xprof']));
attempt(fn () => Profile::merge(new ArrayIterator([null])));
attempt(fn () => Profile::merge([$traced, Profile::load(sample_path('sampled'))]));
attempt(fn () => Profile::merge([$huge, $huge]));
?>
--EXPECT--
Xprof\Exception: Cannot merge the profiles: there are none
TypeError: Xprof\Profile::merge(): Argument #1 ($profiles) must hold only Xprof\Profile objects, string given
TypeError: Xprof\Profile::merge(): Argument #1 ($profiles) must hold only Xprof\Profile objects, null given
Xprof\Exception: Cannot merge the profiles: some are sampled and some traced, and samples cannot be added to calls
Xprof\Exception: Cannot merge the profiles: the figures for ct are too large to add up
