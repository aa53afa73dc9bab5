--TEST--
A wait does not follow the machine's speed, waiting for the CPU is no change, and a likely change asks for more runs
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

/**
 * Twelve runs of six functions that compute, and of a wait.
 *
 * @param int $cpuContention how many times as long as they compute the functions wait for the CPU
 * @param int $jitter the microseconds by which each run's wait is longer than another's
 */
function side(string $name, float $slowness = 1, int $cpuContention = 0, int $wait = 8000, int $jitter = 200, float $f1 = 1): string
{
    foreach (range(0, 11) as $run) {
        $stacks = ['App\f1;fread' => ['wt' => $wait + $jitter * ($run * 5 % 12), 'cpu' => 10]];
        foreach (range(1, 6) as $i) {
            $cpu = (int) ($slowness * ($i === 1 ? $f1 : 1) * (6000 / $i + $run));
            // Only a long function is interrupted in every run.
            $stacks["App\\f$i"] = ['wt' => $cpu * ($i <= 2 ? 1 + $cpuContention : 1), 'cpu' => $cpu];
        }
        request("$name/$run.xprof", 'GET /', 10, stacks: $stacks);
    }
    return $name;
}

function compare(string $title, string $before, string $after): void
{
    $json = xprof_json('diff', $before, $after);
    $proven = array_filter($json['functions'], fn ($row) => isset($row['typical']));
    echo "$title: ", json_encode(array_column($proven, 'verdict', 'name'), JSON_UNESCAPED_SLASHES), "\n";
    foreach (preg_grep('/^Most functions/', $json['notes'], PREG_GREP_INVERT) as $note) {
        echo "  $note\n";
    }
}

$usual = side('usual');
compare('a longer wait, on a slower machine', $usual, side('longer', slowness: 1.3, wait: 10700));
compare('a wait 7% longer, on a faster machine', $usual, side('faster', slowness: 0.8, wait: 8650));
compare('a busy machine', $usual, side('busy', cpuContention: 1));
compare('slower code, on a busy machine', 'busy', side('slower', cpuContention: 1, f1: 1.3));
compare('a wait that varies much', side('wide', jitter: 600), side('wider', wait: 10600, jitter: 600));

// On a busy machine the caches are cold, which doubles the time of a short function.
foreach (['warm' => [1, 30], 'cold' => [2, 70]] as $side => [$slowdown, $short]) {
    foreach (range(0, 11) as $run) {
        $stacks = ['App\long' => ['wt' => $slowdown * (9000 + $run), 'cpu' => 9000 + $run]];
        request("$side/$run.xprof", 'GET /', 10, stacks: $stacks + ['App\short' => ['wt' => $short, 'cpu' => $short]]);
    }
}
echo 'cold caches: ', json_encode(array_column(xprof_json('diff', 'warm', 'cold')['functions'], 'verdict', 'name')), "\n";

preg_match('~id="data">(.*)</script>~', xprof('report', '-o', '-', '--base', 'usual', 'longer')->out, $match);
$page = json_decode($match[1], true);
echo json_encode([$page['names'][$page['proven']['wait']['fn'][0]], $page['proven']['wait']['total']]), "\n";
?>
--EXPECT--
a longer wait, on a slower machine: {"fread":"worse"}
a wait 7% longer, on a faster machine: []
a busy machine: []
  Even plain PHP code waited more after, so the machine was probably busier then. Such waiting is in the figures, but does not count as a change.
slower code, on a busy machine: {"App\\f1":"worse"}
a wait that varies much: []
  fread (11.3 ms to 13.9 ms) may have changed, but not by enough for so few runs to prove it. Record more runs to tell.
cold caches: {"App\\long":"noise","App\\short":"noise","main()":"same"}
["fread",{"before":9090,"after":11790,"change":2700}]
