--TEST--
Stacks made from edges alone are marked in every format that shows stacks
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 3], 'main()==>a' => ['ct' => 1, 'wt' => 2]]);
echo $profile->export('folded');
echo json_decode($profile->export('speedscope'))->shared->frames[0]->name, "\n";
preg_match_all('/main\(\)\[\w+]|Stacks: [a-z]+d/', gzdecode($profile->export('pprof')), $marks);
rows($marks[0]);
?>
--EXPECT--
main()[estimated] 1
main()[estimated];a 2
main()[estimated]
0: main()[estimated]
1: Stacks: estimated
