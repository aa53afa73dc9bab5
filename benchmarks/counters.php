<?php

// What counting costs a request, and the size and reading time of 30 days at 200 requests a second on 200 routes.

declare(strict_types=1);

require __DIR__ . '/../tests/child.inc';
require __DIR__ . '/../tests/counters/records.inc';

[$routes, $hours, $requests] = [200, 30 * 24, 20_000];
$secondsOf = static function (array $command): float {
    $start = hrtime(true);
    $output = output_of($command);
    return str_contains($output, '(status ') ? throw new RuntimeException($output) : (hrtime(true) - $start) / 1e9;
};

$profiles = scratch();
$folder = Counters\folder_in($profiles);
mt_srand(1);
$figures = [];
for ($route = 0; $route < $routes; $route++) {
    // Log-normal, with a p99 of about six times the median.
    $normal = static fn (): float => sqrt(-2 * log(mt_rand(1, 1 << 30) / (1 << 30))) * cos(mt_rand());
    $duration = static fn (): int => (int) ((5000 + 1000 * $route) * exp(0.8 * $normal()));
    $figures["/shop/section-$route/{id}"] = Counters\figures(array_map($duration, range(1, 3600)));
}
for ($ago = 1; $ago <= $hours; $ago++) {
    $hour = intdiv(time(), 3600) - $ago;
    $records = '';
    foreach ($figures as $route => $ofRoute) {
        $records .= Counters\record($route, $ofRoute, $hour * Counters\HOUR_US, 'r' . intdiv($hour, 12));
    }
    file_put_contents("$folder/$hour-1.sums", $records);
}
printf("%-18s %6.0f MB\n", 'a month', array_sum(array_map(filesize(...), glob("$folder/*") ?: [])) / 1e6);
foreach (['list --by route', 'list --by release', 'list --by hour', 'metrics'] as $words) {
    $command = php_command([], __DIR__ . '/../bin/xprof', ...explode(' ', $words), ...[$profiles]);
    printf("%-18s %6.2f s\n", $words, $secondsOf($command));
}
$serve = php_command([], __DIR__ . '/../bin/xprof', 'serve', '--port=0', $profiles);
foreach (['/', '/releases'] as $page) {
    printf("%-18s %6.2f s\n", "serve $page", $secondsOf([PHP_BINARY, __DIR__ . '/traffic/page.php', $page, ...$serve]));
}

$jobs = 'for ($i = 0; $i < ' . $requests . '; $i++) { xprof_auto_start("job " . $i % 200); xprof_auto_save(); }';
$skipped = ["xprof.output_dir=$profiles", 'xprof.request_rate=1000000000'];
[$without, $with] = array_map(
    static fn (int $days): float => $secondsOf(php_command([...$skipped, "xprof.counters_days=$days"], '-r', $jobs)),
    [0, 30],
);
printf("%-18s %6.1f µs, folding included\n", 'counting a request', 1e6 * ($with - $without) / $requests);
