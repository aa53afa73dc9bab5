--TEST--
With the manual's recipe, percentiles agree with the client's, and diff names the N+1 that a deploy adds, and nothing else
--CONFLICTS--
# Other tests would make one release slower than the next.
all
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE') || !getenv('XPROF_TEST_LARAVEL'), 'needs the sites that ./dev ci site installs');
?>
--FILE--
<?php
require __DIR__ . '/../../tools/site/autoload.php';
require __DIR__ . '/../cli/command.inc';

preg_match('/```ini\nextension = xprof\n(.*?)```/s', file_get_contents(__DIR__ . '/../../docs/production.md'), $recipe);
$traffic = new Site\Traffic([str_replace('/var/spool/xprof', '{site}/profiles', $recipe[1])], keepsAll: false);
$folder = $traffic->site->profiles;

function send_and_compare(Site\Traffic $traffic): array
{
    static $waited = null;
    $waited = ['before' => $waited['after'] ?? null, 'after' => $traffic->send(120)];
    $diff = $waited['before'] === null ? ['routes' => []] : xprof_json('diff', $traffic->site->profiles);
    foreach ($diff['routes'] as $row) {
        foreach ($waited as $side => $routes) {
            $times = $routes[$row['route']];
            sort($times);
            echo $row[$side]['requests'] === count($times) ? '' : "{$row['route']} has {$row[$side]['requests']} requests\n";
            // Of fewer requests, p95 is one that the machine delayed most, in the client or in the server.
            foreach (count($times) < 40 ? [50] : [50, 95] as $percent) {
                [$client, $server] = [$times[(int) ceil(count($times) * $percent / 100) - 1], $row[$side]["p$percent"]];
                echo abs($server - $client) <= 15000 + $client / 4 ? '' : "{$row['route']}: $server, not $client\n";
            }
        }
    }
    return $diff;
}

function show(array $diff): void
{
    $worse = array_filter($diff['routes'], fn ($row) => $row['verdict'] === 'worse');
    echo implode(' to ', $diff['sides']), ': ', count($diff['routes']), ' routes; worse: ',
        json_encode(array_column($worse, 'route'), JSON_UNESCAPED_SLASHES), '; new: ',
        json_encode(array_column($diff['findings']['new'], 'code')), "\n";
}

send_and_compare($traffic);
$traffic->deploy('2');
show(send_and_compare($traffic));

$line = "        \$isAbroad = ";
$traffic->deploy('3', [$line => "        foreach (range(1, 30) as \$id) {
            \\App\\Models\\Category::where('id', \$id)->count();
        }\n$line"]);
show(send_and_compare($traffic));

$screen = implode("\n", array_slice(explode("\n", on_terminal(xprof_command(['diff', $folder]), 100)), 0, 24));
$screen = preg_replace(['/\e\[\d*m/', '/\s+/'], ['', ' '], $screen);
foreach (['worse', 'New: N+1 in /orders/{order}, at OrderController.php:16', 'from "categories" where "id" = ?'] as $text) {
    echo str_contains($screen, $text) ? "on the first screen: $text\n" : "$text is missing from: $screen\n";
}
$summary = xprof_json('summary', $folder);
echo array_sum(array_column($summary['routes'], 'requests')), " requests in the summary\n";
// Of the few profiles, some have a large weight. 36 requests have slept for 150 ms.
$sleeps = array_column($summary['findings'], 'saving', 'code')['blocking_call'] / 150_000;
echo $sleeps > 24 && $sleeps < 54 ? 'about 36' : $sleeps, " sleeps in the sum\n";
echo $traffic->site->log();
// The scratch folder is removed before the site is.
chdir('/');
?>
--EXPECT--
release=1 to release=2: 3 routes; worse: []; new: []
release=2 to release=3: 3 routes; worse: ["/orders/{order}"]; new: ["n_plus_one"]
on the first screen: worse
on the first screen: New: N+1 in /orders/{order}, at OrderController.php:16
on the first screen: from "categories" where "id" = ?
540 requests in the summary
about 36 sleeps in the sum
