<?php
require __DIR__ . '/build.inc';

rows(profile([
    'main()' => [1, 3.5],
    'main() > a' => [1, 1.5],
    'main() > a > c' => [1, 0.75],
    'main() > b' => [1, 1.75],
    'main() > b > c' => [1, 0.75],
])->functions());
?>
