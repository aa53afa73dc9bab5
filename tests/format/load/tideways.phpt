--TEST--
Tideways' top-level edges are put under main(), which then spans them
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = load([
    'profile' => ['ct' => 1, 'wt' => 30],
    'format' => ['ct' => 2, 'wt' => 12],
    'main()' => ['ct' => 1, 'wt' => 0],
    'profile==>usleep' => ['ct' => 1, 'wt' => 25],
]);
rows($profile->edges());
rows($profile->meta()['notes']);
?>
--EXPECT--
main()==>profile: ct=1 wt=30
main()==>format: ct=2 wt=12
profile==>usleep: ct=1 wt=25
main(): ct=1 wt=42
0: main() did not span the run, so its figures are the sum of what it called.
