--TEST--
Enable works in a destructor, and disable in one that runs at the end
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Starter { public function __destruct() { xprof_enable(XPROF_FLAGS_NO_BUILTINS); } }
class Stopper { public function __destruct() { leaf(); show(xprof_disable()); } }
function work() { new Starter(); leaf(); }

$stopper = new Stopper();
work();
work();
?>
--EXPECT--
Stopper::__destruct==>leaf 1
main() 1
main()==>Stopper::__destruct 1
main()==>leaf 1
main()==>work 1
work==>Starter::__destruct 1
work==>leaf 1
