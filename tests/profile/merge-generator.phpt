--TEST--
merge() holds one profile of a generator at a time, and lets its exception through
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function runs(int $count, ?Throwable $failure = null)
{
    $references = [];
    for ($i = 0; $i < $count; $i++) {
        $profile = Profile::load(sample_path());
        $references[] = WeakReference::create($profile);
        yield $profile;
    }
    echo count(array_filter($references, fn ($reference) => $reference->get())), " alive\n";
    $failure && throw $failure;
}

var_dump(Profile::merge(runs(20))->meta()['runs']);
attempt(fn () => Profile::merge(runs(2, new LogicException('from the generator'))));
?>
--EXPECT--
1 alive
int(20)
1 alive
LogicException: from the generator
