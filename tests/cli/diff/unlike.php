<?php
require __DIR__ . '/../command.inc';

profile('sampled.xprof', ['App\render' => ['ct' => 10, 'wt' => 100000]], ['flags' => 256]);
$json = xprof_json('diff', shop(), 'sampled.xprof');
echo json_encode([$json['notes'], $json['totals']['change']]), "\n";
echo xprof('diff', '--sort', 'ct', 'shop.xprof', 'sampled.xprof');
echo xprof('diff', '--sort', 'cpu', 'shop.xprof', 'sampled.xprof');
?>
