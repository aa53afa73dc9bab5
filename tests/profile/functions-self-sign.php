<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

rows(Profile::fromEdges([
    'main()==>a' => ['ct' => 1, 'wt' => 11, 'mu' => 500],
    'main()' => ['ct' => 1, 'wt' => 10, 'mu' => 100],
])->functions());
?>
