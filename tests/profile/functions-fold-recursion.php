<?php
require __DIR__ . '/build.inc';

rows(profile([
    'main()' => [1, 100],
    'main() > a' => [1, 90],
    'main() > a > a' => [2, 50],
    'main() > a > a > b' => [3, 30],
    'main() > a > a > b > a' => [4, 10],
    'main() > b' => [1, 5],
])->functions());
?>
