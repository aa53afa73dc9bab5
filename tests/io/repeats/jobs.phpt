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
    'fixtures' => fn () => $worker->setUp($find),
], times: 1);
?>
--EXPECT--
one in each job: neither
the same in each job: neither
ten in each job: 270 per row
fixtures: neither
