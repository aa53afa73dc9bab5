<?php

/**
 * Writes a native profile with known figures, and returns its path.
 *
 * Each key is a stack below main(), joined by `;`, and its value is that frame's own metrics, in microseconds and
 * bytes. `ct` is 1 unless given. Functions in App\ are the application's, those in Orm\ a library's, the rest builtins.
 */
function profile(string $path, array $stacks, array $meta = []): string
{
    $all = ['ct', 'wt', 'cpu', 'mu', 'pmu', 'alloc', 'alloc_ct', 'live', 'live_ct', 'at_peak'];
    $metrics = array_intersect($all, ['ct', 'wt', ...array_keys(array_merge(...array_values($stacks)))]);
    $flagOf = ['cpu' => 2, 'mu' => 4, 'alloc' => 16, 'live' => 32];
    $flags = 8 | (isset($meta['gc']) ? 64 : 0) | array_sum(array_intersect_key($flagOf, array_flip($metrics)));
    $meta['flags'] = $flags | ($meta['flags'] ?? 0);
    $isSampled = $meta['flags'] & 256;

    $functions = ['main()' => 0];
    $nodes = $edges = [];
    foreach ($stacks as $stack => $own) {
        $names = $stack === '' ? ['main()'] : ['main()', ...explode(';', $stack)];
        $parent = null;
        foreach ($names as $depth => $name) {
            $key = implode(';', array_slice($names, 0, $depth + 1));
            $recursion = count(array_keys(array_slice($names, 0, $depth), $name));
            $entry = [$functions[$name] ??= count($functions), $recursion];
            $nodes[$key] ??= ['id' => count($nodes), 'parent' => $parent, 'entry' => $entry, 'ct' => (int) !$isSampled];
            foreach ($own as $metric => $value) {
                if ($metric !== 'ct' || $isSampled) {
                    $nodes[$key][$metric] = ($nodes[$key][$metric] ?? 0) + $value;
                } elseif ($depth === count($names) - 1) {
                    $nodes[$key]['ct'] = $value;
                }
            }
            $parent = $key;
        }
    }

    $rows = [];
    foreach ($nodes as $node) {
        $costs = array_map(fn ($key) => ($node[$key] ?? 0) * (in_array($key, ['wt', 'cpu']) ? 1000 : 1), $metrics);
        $parent = $nodes[$node['parent'] ?? ''] ?? ['id' => -1, 'entry' => [-1, 0]];
        $rows[] = [$parent['id'], $node['entry'][0], ...$costs];
        $ends = [...$parent['entry'], ...$node['entry']];
        $sum = array_slice($edges[implode(',', $ends)] ?? [], 4);
        $edges[implode(',', $ends)] = [...$ends, ...array_map(fn ($a, $b) => $a + $b, array_values($costs), $sum)];
    }

    is_dir(dirname($path)) || mkdir(dirname($path), 0777, true);
    file_put_contents($path, json_encode([
        'format' => 'xprof',
        'version' => 1,
        'meta' => $meta + ['runs' => 1],
        'metrics' => array_values($metrics),
        'functions' => array_map(function_row(...), array_keys($functions)),
        'edges' => array_values($edges),
        'shortened' => false,
        'nodes' => $rows,
        'samples' => [],
    ], JSON_THROW_ON_ERROR));
    return $path;
}

function function_row(string $name): array
{
    $file = ['App\\' => 'src/App.php', 'Orm\\' => 'vendor/orm/Orm.php'][substr($name, 0, 4)] ?? '';
    return [preg_match('//u', $name) ? $name : ['hex' => bin2hex($name)], $file, $file ? 7 : 0];
}

/** A request of 100 ms. */
function shop(string $path = 'shop.xprof', array $meta = []): string
{
    return profile($path, [
        '' => ['wt' => 2000, 'cpu' => 2000],
        'App\Cart::total' => ['ct' => 3, 'wt' => 8000, 'cpu' => 8000],
        'App\Cart::total;in_array' => ['ct' => 1200, 'wt' => 60000, 'cpu' => 59000],
        'App\Order::total' => ['wt' => 500, 'cpu' => 500],
        'App\Order::total;in_array' => ['ct' => 10, 'wt' => 4500, 'cpu' => 4500],
        'App\render' => ['wt' => 25000, 'cpu' => 25000],
    ], $meta + ['subject' => 'GET /cart']);
}
