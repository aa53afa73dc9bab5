<?php

// What XPROF_FLAGS_IO adds to one statement. SQLite in memory answers fastest, so it hides the least.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$options = Options::parse();
if (!extension_loaded('xprof')) {
    $command = [PHP_BINARY, '-dextension=' . getenv('XPROF_TEST_EXTENSION'), __FILE__, ...Options::arguments()];
    $child = proc_open($command, [], $pipes) ?: throw new \RuntimeException('PHP could not be started');
    exit(proc_close($child));
}

$limitUs = 2;
$repeats = 20;
$turns = $options->rounds * 200;

// The microseconds that one run takes while profiled.
$time = static function (\Closure $run, int $flags) use ($repeats): float {
    xprof_enable($flags);
    $run($repeats);
    $start = hrtime(true);
    for ($i = 0; $i < $repeats; $i++) {
        $run($i);
    }
    $elapsed = hrtime(true) - $start;

    $counts = [];
    foreach (xprof_disable() ?? [] as $edge => $metrics) {
        if (str_contains((string) $edge, '==>sql::') && is_array($metrics)) {
            $counts[] = $metrics['ct'];
        }
    }
    if ($counts !== ($flags ? [$repeats + 1] : [])) {
        throw new \RuntimeException('the profile does not have the statements that were run');
    }
    return $elapsed / $repeats / 1e3;
};

$db = new \PDO('sqlite::memory:');
$db->exec('CREATE TABLE posts (id INTEGER PRIMARY KEY, author_id, title, body, status, created_at, deleted_at)');
$statements = [
    'by key' => 'SELECT * FROM posts WHERE id = ?',
    'from an ORM' => 'select "posts"."id", "posts"."title", "posts"."body", "posts"."created_at" from "posts"'
        . ' where "posts"."author_id" = ? and "posts"."status" = \'published\' and "posts"."deleted_at" is null'
        . ' order by "posts"."created_at" desc limit 20',
    'list of 100' => 'SELECT * FROM posts WHERE id IN (?, ' . implode(', ', range(1001, 1099)) . ')',
];

$table = new Table("Microseconds that IO adds to a profiled statement (median of $turns paired turns)", [
    'statement  ', 'run by   ', ' bytes', ' without IO', ' added', 'target',
]);
foreach ($statements as $name => $sql) {
    $prepared = $db->prepare($sql);
    // A text that repeats is not scanned again, so the direct ones all differ.
    $texts = array_map(static fn (int $id): string => str_replace('?', (string) $id, $sql), range(0, $repeats));
    $ways = [
        'exec()' => static fn (int $id): mixed => $db->exec($texts[$id]),
        'execute()' => static fn (int $id): bool => $prepared->execute([$id]),
    ];
    foreach ($ways as $way => $run) {
        $plain = $added = [];
        for ($turn = 0; $turn < $turns; $turn++) {
            $plain[] = $without = $time($run, 0);
            $added[] = $time($run, XPROF_FLAGS_IO) - $without;
        }
        $median = Statistics::median($added);
        $table->row(
            $name,
            $way,
            (string) strlen($sql),
            sprintf('%.2f', Statistics::median($plain)),
            sprintf('%.2f', $median),
            Target::verdict($median, $limitUs),
        );
    }
}
