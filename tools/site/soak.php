<?php

// Profiles and saves every request to a site under load. `./dev soak` runs it with the number of requests and a path.

declare(strict_types=1);

namespace Site;

use Xprof\Profile;

require __DIR__ . '/autoload.php';

$concurrency = 8;
$limitSeconds = 1800;
// A batch is what the folder keeps. Odd ones go into an empty folder, where a loss shows; even ones make it prune.
$batch = 1000;
// Pruning leaves a 64th of this free.
$maxFiles = 1015;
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

$site = new Site([Site::xprof(), 'xprof.auto_start=1', "xprof.max_files=$maxFiles"], workers: $concurrency);
$demand($site->get($path)->status === 200, "$path is no page\n{$site->log()}");
$workers = $site->workers();
$demand(count($workers) === $concurrency, 'not all workers have started');
$deadline = time() + $limitSeconds;
$memory = new Memory($workers);

/** A profile is saved after its response, so the last few are still to come. */
$awaitFiles = static function (int $least, int $most) use ($site, $demand): array {
    for ([$files, $patience] = [[], time() + 10]; time() <= $patience; usleep(200000)) {
        [$before, $files] = [$files, $site->saved()];
        $fits = count($files) >= $least && count($files) <= $most;
        if ($files === $before && $fits && preg_grep('/\.tmp$/', $files) === []) {
            break;
        }
    }
    $demand($fits ?? false, 'the folder holds ' . count($files) . " files, not $least to $most");
    return $files;
};
$files = $awaitFiles(1, 1);

echo "requests  per second  files loaded  KB a file  mean worker, KB\n";
for ($done = 1; $done <= $batches; $done++) {
    if ($done % 2 === 1) {
        array_map(unlink(...), $files);
    }
    $rate = Load::send($site, $path, $batch, $concurrency, $deadline - time());
    $demand($site->workers() == $workers, "a worker was restarted\n{$site->log()}");
    $demand($site->log() === '', "something was logged:\n{$site->log()}");

    // Workers that prune at once may each remove a file too many.
    $range = $done % 2 === 1 ? [$batch, $batch] : [$batch - $concurrency, $maxFiles];
    [$before, $files] = [$files, $awaitFiles(...$range)];
    $new = array_diff($files, $before);
    $demand($new !== [], "$batch requests left no profile");
    foreach ($new as $file) {
        $meta = Profile::load($file)->meta();
        $demand($meta['subject'] === $subject && $meta['notes'] === [], "$file is not a whole profile of $subject");
    }

    $fileKb = array_sum(array_map(filesize(...), $new)) / count($new) / 1024;
    printf("%8d  %10.0f  %12d  %9.0f  %15.0f\n", $done * $batch, $rate, count($new), $fileKb, $memory->measure());
}

$grown = $memory->growthKb();
$demand($grown <= $allowedGrowthKb, "the median worker grew by $grown KB, and $allowedGrowthKb KB are allowed");
echo "No request failed, no worker was restarted, and every file loaded. The median worker grew by $grown KB.\n";
