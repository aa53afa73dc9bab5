--TEST--
Graphviz draws a graph for each metric
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

fake_dot('printf "<?xml?>\n<svg>"; while read -r line; do case $line in *in_array*) echo "$line"; esac; done; echo "</svg>"');
foreach (report_data(shop())['graphs'] as $metric => ['svg' => $svg]) {
    echo $metric, ' ', substr($svg, 0, 5), ' ', preg_match('/1,?210|6\d\.50? ms/', $svg, $cost) ? $cost[0] : '', "\n";
}
?>
--EXPECTF--
ct <svg> 1%S210
wt <svg> 64.5%Sms
cpu <svg> 63.5%Sms
