<?php

/** Prints the boxes and arrows of a graph, with their labels. */
function outline(string $dot): void
{
    $pattern = '/^(f\d+(?: -> f\d+)?) \[id="[^"]+" label=" ?(.*?)" .*?( style=dotted)?]$/m';
    preg_match_all($pattern, $dot, $lines, PREG_SET_ORDER);
    foreach ($lines as $line) {
        echo $line[1], ': ', strtr($line[2], ['\n' => ' ']), $line[3] ?? '', "\n";
    }
}
