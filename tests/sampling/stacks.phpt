--TEST--
Samples make a tree with the names that tracing gives, beneath main()
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

class Job { public function run(int $n) { $n ? $this->run($n - 1) : spin(30); } public function __call($name, $args) { spin(30); } }
function steps() { yield spin(30); }
function delegates() { yield from steps(); }
function visit() { spin(30); }

ini_set('xprof.root', __DIR__);
start_sampling();
(new Job())->run(1);
(new Job())->missing();
(function () { spin(30); })();
foreach (delegates() as $_) { }
array_map('visit', [1]);
(new Fiber('visit'))->start();
$profile = xprof_stop();
show_stacks($profile, 'spin');
var_dump(isset($profile->edges()['Job::run@1==>spin']), $profile->meta()['flags'], $profile->meta()['stacks']);
check_sums($profile->edges());
?>
--EXPECTF--
main() > Fiber::start > visit > spin
main() > Job::__call > spin
main() > Job::run > Job::run > spin
main() > array_map > visit > spin
main() > delegates > steps > spin
main() > {closure:stacks.php:%d} > spin
bool(true)
int(264)
string(5) "exact"
