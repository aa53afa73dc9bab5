--TEST--
Repeats are counted within each job or test, and never for what runs those
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
namespace Illuminate\Queue;

require __DIR__ . '/repeats.inc';

class Worker
{
    public function daemon(callable $poll, callable $work): void
    {
        for ($id = 0; $id < 30; $id++) {
            $poll($id);
            $job = (object) ['id' => $id];
            $this->process('queue', $job, $work);
        }
    }

    public function process(string $connection, object $job, callable $work): void
    {
        $work($job->id);
    }

    public function runNextJob(callable $work): void
    {
        $work();
    }

    public function setUp(callable $work): void
    {
        array_map($work, range(1, 30));
    }
}

$db = sqlite();
$find = fn ($id) => $db->query("SELECT * FROM users WHERE id = $id");
$worker = new Worker();
show_repeats([
    'one in each job' => fn () => $worker->daemon($find, $find),
    'the same in each job' => fn () => $worker->daemon(fn () => null, fn () => $find(1)),
    'ten in each job' => fn () => $worker->daemon($find, fn () => array_map($find, range(1, 10))),
    'any row of the runtimes' => fn () => $worker->runNextJob(fn () => array_map($find, range(1, 10))),
    'fixtures' => fn () => $worker->setUp($find),
], times: 1);

function handle(callable $work, int $id): void
{
    $work($id);
}

function consume(callable $poll, callable $work): void
{
    for ($id = 0; $id < 30; $id++) {
        $poll($id);
        handle($work, $id);
    }
}

$none = fn () => null;
$ten = fn () => array_map($find, range(1, 10));
ini_set('xprof.frames', "job Illuminate\\Queue\\handle 'mail'");
foreach (['traced' => 0, 'sampled' => XPROF_FLAGS_SAMPLE] as $mode => $flag) {
    show_repeats([
        "$mode, polling for a rule's jobs" => fn () => consume($find, $none),
        "$mode, one in each" => fn () => consume($none, $find),
        "$mode, the same in each" => fn () => consume($none, fn () => $find(1)),
        "$mode, ten in each" => fn () => consume($find, $ten),
        "$mode, ten in each, inside a runtime's loop" => fn () => $worker->runNextJob(fn () => consume($find, $ten)),
    ], times: 1, flags: XPROF_FLAGS_FRAMEWORK | $flag);
}
?>
--EXPECT--
one in each job: neither
the same in each job: neither
ten in each job: 270 per row
any row of the runtimes: neither
fixtures: neither
traced, polling for a rule's jobs: neither
traced, one in each: neither
traced, the same in each: neither
traced, ten in each: 270 per row
traced, ten in each, inside a runtime's loop: 270 per row
sampled, polling for a rule's jobs: neither
sampled, one in each: neither
sampled, the same in each: neither
sampled, ten in each: 270 per row
sampled, ten in each, inside a runtime's loop: 270 per row
