<?php

// DokuWiki's requests per second under PHP-FPM and nginx, with xprof absent, idle and on.

declare(strict_types=1);

namespace Benchmark;

use Site\Load;
use Site\Site;
use Site\Worker;

require dirname(__DIR__) . '/src/autoload.php';
require dirname(__DIR__, 2) . '/tools/site/autoload.php';

// Each set-up is its lines of php.ini.
$on = [Site::xprof(), 'xprof.auto_start=1'];
$setups = [
    'absent' => [],
    'idle' => [Site::xprof(), 'xprof.trigger_key=never-sent'],
    'idle, observer hook' => [Site::xprof(), 'xprof.trigger_key=never-sent', 'xprof.hook=observer'],
    'on, one in 100' => [...$on, 'xprof.request_rate=100'],
    'on, none slow enough' => [...$on, 'xprof.min_duration_ms=60000'],
    'on, each saved' => $on,
    'sampling, none slow' => [...$on, 'xprof.min_duration_ms=60000', 'xprof.flags=sample,cpu', 'xprof.hook=off'],
];
$requests = 200;
$concurrency = 2;
$limitSeconds = 120;

$options = Options::parse();
$sites = [];
foreach ($setups as $name => $settings) {
    $site = $sites[$name] = new Site($settings, workers: $concurrency);
    // A site that has run for a while has a full folder, and pruning is part of what a saved request costs.
    for ($i = 0; $i < 1000; $i++) {
        touch(sprintf('%s/xprof-auto-20200101-000000-%06d-0123456789abcdef.xprof', $site->profiles, $i), 1);
    }
    $site->get(Site::PAGE);
    Load::send($site, Site::PAGE, 20, $concurrency, $limitSeconds);
}

$cpuSeconds = static fn (Site $site): float => array_sum(
    array_map(static fn (Worker $worker): float => $worker->cpuSeconds(), $site->workers()),
);
$rates = $costs = [];
for ($round = 0; $round < $options->rounds; $round++) {
    foreach ($round % 2 === 0 ? $sites : array_reverse($sites) as $name => $site) {
        $before = $cpuSeconds($site);
        $rates[$name][] = Load::send($site, Site::PAGE, $requests, $concurrency, $limitSeconds);
        $costs[$name][] = ($cpuSeconds($site) - $before) * 1000 / $requests;
    }
}

$title = "A DokuWiki page at concurrency $concurrency (median of $options->rounds rounds of $requests requests)";
$table = new Table($title, [
    'xprof                 ', ' requests/s', ' over absent', ' CPU ms', ' over absent', ' profiles kept',
]);
foreach ($sites as $name => $site) {
    $saved = count(array_filter($site->saved(), static fn (string $path): bool => filesize($path) > 0));
    if ($site->log() !== '') {
        throw new \RuntimeException("'$name' logged something:\n{$site->log()}");
    }
    $cells = [];
    foreach ([$rates, $costs] as $figures) {
        $ratios = array_map(fdiv(...), $figures[$name] ?? [], $figures['absent'] ?? []);
        $cells[] = sprintf('%.1f', Statistics::median($figures[$name] ?? []));
        $cells[] = sprintf('%.2f', Statistics::median($ratios));
    }
    $table->row($name, ...[...$cells, (string) $saved]);
}
