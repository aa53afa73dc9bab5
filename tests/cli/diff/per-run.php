<?php
require __DIR__ . '/../command.inc';

array_map(shop(...), ['many/1.xprof', 'many/2.xprof', 'many/3.xprof']);
echo xprof('diff', shop(), 'many');
?>
