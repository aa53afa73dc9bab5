<?php

// The folders hold hard links to a hundred recorded requests, so the files are read from memory and not from a disk.

declare(strict_types=1);

namespace Benchmark;

use Site\Traffic;

require __DIR__ . '/../src/autoload.php';
require_once __DIR__ . '/../../tools/site/autoload.php';

$options = Options::parse(usualRounds: 3);
$traffic = new Traffic();
$traffic->send(70);
$recorded = $traffic->site->saved();
$folder = static function (string $name, int $count) use ($traffic, $recorded): string {
    mkdir($path = "{$traffic->site->folder}/$name");
    for ($i = 0; $i < $count; $i++) {
        link($recorded[$i % count($recorded)], "$path/$i.xprof");
    }
    return $path;
};
[$day, $hour] = [$folder('day', 10000), $folder('hour', 1000)];
[$before, $after] = [$folder('before', 500), $folder('after', 500)];

/** @return array{float, float} seconds, and peak resident megabytes */
$measure = static function (string ...$arguments): array {
    // The peak of all children is the only one to be had, so each command gets a parent of its own.
    $parent = 'exit(proc_close(proc_open(array_slice($argv, 1), [1 => ["null"]], $pipes))
        ?: (string) getrusage(1)["ru_maxrss"]);';
    $php = [PHP_BINARY, '-d', 'extension=' . getenv('XPROF_TEST_EXTENSION')];
    $words = [PHP_BINARY, '-n', '-r', $parent, '--', ...$php, ...array_values($arguments)];
    $command = implode(' ', array_map(escapeshellarg(...), $words));
    $start = hrtime(true);
    $kilobytes = exec($command, result_code: $status);
    if ($status !== 0) {
        throw new \RuntimeException("$command failed");
    }
    return [(hrtime(true) - $start) / 1e9, (int) $kilobytes * 1024 / 1e6];
};

$xprof = dirname(__DIR__, 2) . '/bin/xprof';
// From the start of the command until the page has been received. The browser's part is not in it.
$firstPage = '$serve = proc_open(array_slice($argv, 1), [1 => ["pipe", "w"], 2 => ["null"]], $pipes);
    $page = file_get_contents(trim(fgets($pipes[1])));
    proc_terminate($serve);
    proc_close($serve);
    exit(substr_count($page, ".xprof") < 1000 ? 1 : 0);';
$command = static fn (string ...$arguments) => $arguments[0] === 'serve'
    ? ['-r', $firstPage, '--', PHP_BINARY, '-d', 'extension=' . getenv('XPROF_TEST_EXTENSION'), $xprof, ...$arguments]
    : [$xprof, ...$arguments];
$each = static fn (string $call, string $path) => ['-r', "foreach (glob(\$argv[1] . '/*') as \$f) $call;", $path];
$starts = static fn (string $path) => ['reading 4 KB of each', $each('file_get_contents($f, length: 4096)', $path)];
$loads = ['loading each', $each('Xprof\Profile::load($f)', $hour)];
$jobs = [
    'list --by route, 10,000' => [['list', '--by', 'route', $day], 2, $starts($day)],
    'serve: first page, 1,000' => [['serve', '--port', '0', $hour], 0.5, $starts($hour)],
    'outliers, 1,000' => [['outliers', $hour], 15, $loads],
    'diff, 500 and 500' => [['diff', $before, $after], 15, $loads],
    'summary, 1,000' => [['summary', $hour], null, $loads],
];

$size = array_sum(array_map(filesize(...), $recorded)) / count($recorded) / 1e6;
$table = new Table(sprintf('Laravel requests of %.1f MB (median of %d rounds)', $size, $options->rounds), [
    'command, files          ', ' seconds', 'target    ', ' peak MB', ' over peer', 'peer',
]);
foreach ($jobs as $title => [$arguments, $limit, [$peer, $peerArguments]]) {
    $times = $sizes = $ratios = [];
    for ($round = 0; $round < $options->rounds && str_contains($title, $options->only); $round++) {
        [$times[], $sizes[]] = $measure(...$command(...$arguments));
        $ratios[] = $times[$round] / $measure(...$peerArguments)[0];
    }
    if ($times !== []) {
        $table->row(
            $title,
            sprintf('%.2f', Statistics::median($times)),
            $limit === null ? '' : Target::verdict(Statistics::median($times), $limit),
            sprintf('%.0f', Statistics::median($sizes)),
            sprintf('%.2f', Statistics::median($ratios)),
            $peer,
        );
    }
}
