--TEST--
First-class callables and enums count as what they call
--FILE--
<?php
require __DIR__ . '/../show.inc';

enum Suit: string { case Hearts = 'H'; public function label() { leaf(); } }
class Job
{
    public function __invoke() { leaf(); }
    public static function make() { leaf(); }
    public function __call($name, $arguments) { leaf(); }
    private function hidden() { leaf(); }
    public function reveal() { return $this->hidden(...); }
}
$job = new Job();
$callables = [leaf(...), Job::make(...), $job(...), $job, Suit::Hearts->label(...), $job->hidden(...), $job->reveal(),
    Suit::cases(...), hrtime(...), (new ArrayObject())->count(...)];

xprof_enable();
foreach ($callables as $callable) { $callable(); }
Suit::from(Suit::Hearts->value);
Suit::tryFrom('?');
show(xprof_disable());
?>
--EXPECT--
Job::__call==>leaf 1
Job::__invoke==>leaf 2
Job::hidden==>leaf 1
Job::make==>leaf 1
Suit::label==>leaf 1
main() 1
main()==>ArrayObject::count 1
main()==>Job::__call 1
main()==>Job::__invoke 2
main()==>Job::hidden 1
main()==>Job::make 1
main()==>Suit::cases 1
main()==>Suit::from 1
main()==>Suit::label 1
main()==>Suit::tryFrom 1
main()==>hrtime 1
main()==>leaf 1
