<?php

// The CPU time and the peak memory of each command, and of each page of `serve`, on folders as servers leave them:
// compressed, with the io flag. A page's time includes starting the server, and not the browser's part.
//
// The folders hold hard links to about a hundred recorded requests, so the files are read from memory. Laravel's are
// of three routes, one with an N+1 in some requests; each other application's are of one page.
//
//     --apps=NAME,...  laravel unless given; also dokuwiki, laravel-long, mediawiki, symfony, wordpress
//     --only=TEXT      the rows whose title ends so, such as `, 400`; `top` is measured too, as their base
//     --rounds=N       1 unless given
//     --save=FOLDER    keeps the recorded profiles, in FOLDER/APPLICATION

declare(strict_types=1);

namespace Benchmark;

use Site\Application;
use Site\Site;
use Site\Traffic;

require __DIR__ . '/../src/autoload.php';
require_once __DIR__ . '/../../tools/site/autoload.php';

$settings = ['xprof.flags=cpu,memory,stacks,gc,no_overhead,timeline,framework,io', 'xprof.compress=1'];
// The most seconds, by the row's title.
$limits = ['list, 4000' => 0.8, 'serve /, 4000' => 2, 'outliers, 400' => 6, 'diff, 400' => 12];

$record = static function (Application $application) use ($settings): Site {
    if ($application === Application::Laravel) {
        $traffic = new Traffic($settings);
        $traffic->send(70);
        return $traffic->site;
    }
    $all = [Site::xprof(), 'xprof.auto_start=1', ...$settings];
    $site = new Site($all, ['www' => ['clear_env=no']], application: $application);
    // The first requests fill opcache and the application's caches.
    foreach ([5, 100] as $requests) {
        array_map(unlink(...), glob("$site->profiles/*.xprof") ?: []);
        for ($i = 0; $i < $requests; $i++) {
            $application->contentOf($site->get($application->page()));
        }
        $site->get('/ping.php');
    }
    return $site;
};

// Returns seconds of CPU, and peak resident megabytes.
$measure = static function (string ...$command): array {
    // The figures of all children are the only ones to be had, so each command gets a parent of its own.
    $parent = '$status = proc_close(proc_open(array_slice($argv, 1), [1 => ["null"], 2 => ["null"]], $pipes));
        $use = getrusage(1);
        $seconds = fn ($key) => $use["$key.tv_sec"] + $use["$key.tv_usec"] / 1e6;
        exit($status ?: $seconds("ru_utime") + $seconds("ru_stime") . " $use[ru_maxrss]");';
    $words = implode(' ', array_map(escapeshellarg(...), [PHP_BINARY, '-n', '-r', $parent, '--', ...$command]));
    $figures = explode(' ', (string) exec($words, result_code: $status));
    return $status === 0
        ? [(float) $figures[0], (int) $figures[1] * 1024 / 1e6]
        : throw new \RuntimeException(substr(implode(' ', $command), 0, 300) . ' failed');
};

$commandsFor = static function (string $folder, int $files): array {
    $xprof = [PHP_BINARY, '-d', 'extension=' . getenv('XPROF_TEST_EXTENSION'), dirname(__DIR__, 2) . '/bin/xprof'];
    $serve = [...$xprof, 'serve', '--port=0', $folder];
    $page = static fn (string $path) => [PHP_BINARY, __DIR__ . '/page.php', $path, ...$serve];
    // As if the user had chosen a hundred from the list.
    $chosen = static fn (string $key) => "$key=" . implode(".xprof&$key=", range(0, min($files, 100) - 1)) . '.xprof';
    $commands = [
        'top' => [...$xprof, 'top', $folder],
        'summary' => [...$xprof, 'summary', $folder],
        'report' => [...$xprof, 'report', '-o', '-', $folder],
        'report --base' => [...$xprof, 'report', '-o', '-', '--base', $folder, $folder],
        'diff' => [...$xprof, 'diff', $folder, $folder],
        'show' => [...$xprof, 'show', 'main()', $folder],
        'merge' => [...$xprof, 'merge', '-o', '-', $folder],
        'convert' => [...$xprof, 'convert', '--to', 'pprof', '-o', '-', $folder],
        'check' => [...$xprof, 'check', '--max', 'sql::*:ct=100000', $folder],
        'list' => [...$xprof, 'list', '--by', 'route', $folder],
        'outliers' => [...$xprof, 'outliers', $folder],
        'serve /' => $page('/'),
        'serve /costs' => $page('/costs?' . $chosen('file')),
        'serve /findings' => $page('/findings?' . $chosen('file')),
        'serve /outliers' => $page('/outliers'),
        'serve /report' => $page('/report?' . $chosen('file')),
        'serve /graph' => $page('/graph?' . $chosen('file')),
    ];
    return $files > 1 ? $commands : array_diff_key($commands, ['outliers' => 0, 'serve /outliers' => 0]);
};

$options = Options::parse(usualRounds: 1);
$names = $options->choice('apps', array_column(Application::cases(), 'value'));
foreach ($options->text('apps') === null ? ['laravel'] : $names as $name) {
    $site = $record(Application::from($name));
    $recorded = glob("$site->profiles/*.xprof") ?: throw new \RuntimeException("$name left no profiles");
    if ($options->text('save') !== null && mkdir($copies = "{$options->text('save')}/$name", recursive: true)) {
        array_map(static fn (string $file) => copy($file, "$copies/" . basename($file)), $recorded);
    }
    $size = array_sum(array_map(filesize(...), $recorded)) / count($recorded) / 1e3;
    $table = new Table(sprintf('%s, in files of %.0f KB (median of %d)', $name, $size, $options->rounds), [
        'command, files       ', ' seconds', 'target    ', ' over top', 'target    ', ' peak MB', 'target    ',
    ]);
    foreach ([1, 400, 4000] as $files) {
        mkdir($folder = "$site->folder/$files");
        for ($i = 0; $i < $files; $i++) {
            link($recorded[$i % count($recorded)], "$folder/$i.xprof");
        }
        $all = $commandsFor($folder, $files);
        $isChosen = static fn (string $job) => str_ends_with("$job, $files", $options->only);
        $chosen = array_filter($all, $isChosen, ARRAY_FILTER_USE_KEY);
        $top = null;
        foreach ($chosen === [] ? [] : ['top' => $all['top']] + $chosen as $job => $command) {
            $rounds = array_map(static fn () => $measure(...$command), range(1, $options->rounds));
            $seconds = Statistics::median(array_column($rounds, 0));
            $megabytes = Statistics::median(array_column($rounds, 1));
            $top ??= $seconds;
            $hasTarget = $files > 1 && in_array($job, ['summary', 'report'], true);
            $limit = $name === 'laravel' ? $limits["$job, $files"] ?? null : null;
            $table->row(
                "$job, $files",
                sprintf('%.2f', $seconds),
                $limit === null ? '' : Target::verdict($seconds, $limit),
                sprintf('%.2f', $seconds / $top),
                $hasTarget ? Target::verdict($seconds / $top, 1.5) : '',
                sprintf('%.0f', $megabytes),
                Target::verdict($megabytes, 300),
            );
        }
    }
    $site->stop();
}
