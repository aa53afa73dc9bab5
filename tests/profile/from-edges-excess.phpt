--TEST--
Callees that outlast their caller by more than rounding are noted
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

foreach ([105, 200] as $wt) {
    $edges = ['main()' => ['ct' => 1, 'wt' => 100], 'main()==>a' => ['ct' => 10, 'wt' => $wt]];
    echo json_encode(Profile::fromEdges($edges)->meta()['notes']), "\n";
}
?>
--EXPECT--
[]
["The callees of \"main()\" take longer than it does, so some times are wrong."]
