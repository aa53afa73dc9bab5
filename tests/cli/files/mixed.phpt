--TEST--
Sampled and traced profiles cannot be added up, and the error names the file
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('sampled.xprof', ['f' => ['ct' => 1, 'wt' => 1]], ['flags' => 256]);
echo xprof('top', shop(), 'sampled.xprof');
?>
--EXPECT--
! xprof: sampled.xprof: Cannot merge the profiles: some are sampled and some traced, and samples cannot be added to calls
(2)
