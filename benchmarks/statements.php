<?php

// What XPROF_FLAGS_IO adds to one statement. SQLite in memory answers fastest, so it hides the least.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

const LIMIT_US = 2;
const REPEATS = 20;
const TURNS_PER_ROUND = 200;

/**
 * The microseconds that each run takes while profiled.
 *
 * @param \Closure(int): mixed $run
 */
function time_runs(\Closure $run, int $flags): float
{
    xprof_enable($flags);
    $run(REPEATS);
    $start = hrtime(true);
    for ($i = 0; $i < REPEATS; $i++) {
        $run($i);
    }
    $elapsed = hrtime(true) - $start;
    $edges = xprof_disable() ?? [];

    $counted = 0;
    foreach ($edges as $edge => $metrics) {
        $counted += str_contains($edge, '==>sql::') ? $metrics['ct'] : 0;
    }
    if ($counted !== ($flags & XPROF_FLAGS_IO ? REPEATS + 1 : 0)) {
        throw new \RuntimeException("the profile has $counted statements");
    }
    return $elapsed / REPEATS / 1e3;
}

$options = Options::parse();
if (!extension_loaded('xprof')) {
    $command = [PHP_BINARY, '-dextension=' . getenv('XPROF_TEST_EXTENSION'), __FILE__, ...Options::arguments()];
    $child = proc_open($command, [], $pipes) ?: throw new \RuntimeException('PHP could not be started');
    exit(proc_close($child));
}

$db = new \PDO('sqlite::memory:');
$db->exec('CREATE TABLE posts (id INTEGER PRIMARY KEY, author_id, title, body, status, created_at, deleted_at)');
$statements = [
    'by key' => 'SELECT * FROM posts WHERE id = ?',
    'from an ORM' => 'select "posts"."id", "posts"."title", "posts"."body", "posts"."created_at" from "posts"'
        . ' where "posts"."author_id" = ? and "posts"."status" = \'published\' and "posts"."deleted_at" is null'
        . ' order by "posts"."created_at" desc limit 20',
    'list of 100' => 'SELECT * FROM posts WHERE id IN (?, ' . implode(', ', range(1001, 1099)) . ')',
];

$turns = $options->rounds * TURNS_PER_ROUND;
$table = new Table("Microseconds that IO adds to a profiled statement (median of $turns paired turns)", [
    'statement  ', 'run by   ', ' bytes', ' without IO', ' added', 'target',
]);
foreach ($statements as $name => $sql) {
    $prepared = $db->prepare($sql);
    // A text that repeats is not scanned again, so the direct ones all differ.
    $texts = array_map(static fn (int $id): string => str_replace('?', (string) $id, $sql), range(0, REPEATS));
    $ways = [
        'exec()' => static fn (int $id): mixed => $db->exec($texts[$id]),
        'execute()' => static fn (int $id): bool => $prepared->execute([$id]),
    ];
    foreach ($ways as $way => $run) {
        $plain = $added = [];
        for ($turn = 0; $turn < $turns; $turn++) {
            $plain[] = $without = time_runs($run, 0);
            $added[] = time_runs($run, XPROF_FLAGS_IO) - $without;
        }
        $median = Statistics::median($added);
        $table->row(
            $name,
            $way,
            (string) strlen($sql),
            sprintf('%.2f', Statistics::median($plain)),
            sprintf('%.2f', $median),
            Target::verdict($median, LIMIT_US),
        );
    }
}
