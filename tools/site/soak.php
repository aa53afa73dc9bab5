<?php

// Profiles and saves every request to a site under load. `./dev soak` runs it with the number of requests and a path.

declare(strict_types=1);

namespace Site;

use Xprof\Profile;

require __DIR__ . '/autoload.php';

$concurrency = 8;
$limitSeconds = 1800;
// A batch is what the folder keeps, so that each file is loaded before it is pruned.
$batch = 1000;
// In a run of 20,000 this is about 150 bytes a request.
$allowedGrowthKb = 256;

[, $requests, $path] = array_values(array_filter((array) $_SERVER['argv'], 'is_string')) + ['', '', ''];
$batches = max((int) ceil((int) $requests / $batch), 6);
$subject = 'GET ' . explode('?', $path)[0];

$demand = static function (bool $holds, string $otherwise): void {
    if (!$holds) {
        throw new \RuntimeException($otherwise);
    }
};
set_exception_handler(static function (\Throwable $failure): void {
    fwrite(STDERR, "soak: {$failure->getMessage()}\n");
    exit(1);
});

$site = new Site([Site::xprof(), 'xprof.auto_start=1', "xprof.max_files=$batch"], workers: $concurrency);
$demand($site->get($path)->status === 200, "$path is no page\n{$site->log()}");
$workers = $site->workers();
$demand(count($workers) === $concurrency, 'not all workers have started');
$deadline = time() + $limitSeconds;
$files = $site->saved();
$memory = new Memory($workers);

echo "requests  per second  files loaded  KB a file  mean worker, KB\n";
for ($done = 1; $done <= $batches; $done++) {
    $rate = Load::send($site, $path, $batch, $concurrency, $deadline - time());
    $demand($site->workers() == $workers, "a worker was restarted\n{$site->log()}");
    $demand($site->log() === '', "something was logged:\n{$site->log()}");

    // A profile is saved after its response, so the last few are still to come.
    for ([$before, $patience] = [$files, time() + 10]; true; usleep(20000)) {
        $files = $site->saved();
        $new = array_diff($files, $before);
        $isWhole = count($files) === $batch && count($new) === $batch && preg_grep('/\.tmp$/', $files) === [];
        if ($isWhole || time() > $patience) {
            break;
        }
    }
    $demand(count($files) === $batch, 'the folder holds ' . count($files) . " files, not $batch");
    $demand(count($new) === $batch, "$batch requests left " . count($new) . ' profiles');
    foreach ($new as $file) {
        $meta = Profile::load($file)->meta();
        $demand($meta['subject'] === $subject && $meta['notes'] === [], "$file is not a whole profile of $subject");
    }

    $fileKb = array_sum(array_map(filesize(...), $new)) / $batch / 1024;
    printf("%8d  %10.0f  %12d  %9.0f  %15.0f\n", $done * $batch, $rate, count($new), $fileKb, $memory->measure());
}

$grown = $memory->growthKb();
$demand($grown <= $allowedGrowthKb, "the median worker grew by $grown KB, and $allowedGrowthKb KB are allowed");
echo "No request failed, no worker was restarted, and every file loaded. The median worker grew by $grown KB.\n";
