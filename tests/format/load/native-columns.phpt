--TEST--
The list of metrics decides what each column is, and an unknown one is left out
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = profile(['main()' => [7, 5, 1]], ['metrics' => ['io', 'wt', 'ct']]);
rows($profile->edges());
rows($profile->meta()['notes']);
?>
--EXPECT--
main(): ct=1 wt=5
0: The unknown metric "io" was left out.
