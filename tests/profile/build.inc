<?php

use Xprof\Profile;

require_once __DIR__ . '/../child.inc';

// Compiled patterns read past the end of a string, which Memcheck reports.
ini_set('pcre.jit', '0');

const ALL_METRICS = ['ct', 'wt', 'cpu', 'mu', 'pmu', 'alloc', 'alloc_ct', 'live', 'live_ct', 'at_peak'];

/** The values of the XPROF_FLAGS_* constants, as the native file has them. */
const WITH_STACKS = 8, WITH_GC = 64, WITH_SAMPLES = 256 | 8;

/** A text as the native file holds it. */
function native_text(string $text): string|array
{
    return preg_match('//u', $text) ? $text : ['hex' => bin2hex($text)];
}

/**
 * A native file's content, from stacks such as 'main() > a > b' => [ct, wt in microseconds, ...], parents first.
 * `$members` replaces or adds to its members.
 */
function native(array $stacks, array $members = []): array
{
    $metrics = $members['metrics'] ?? array_slice(ALL_METRICS, 0, count(reset($stacks)));
    $functions = $ids = $edges = $nodes = [];
    foreach ($stacks as $stack => $costs) {
        $ends = $open = [];
        $names = explode(' > ', $stack);
        foreach ($names as $name) {
            $open[$name] = ($open[$name] ?? -1) + 1;
            $ends[] = [$functions[$name] ??= count($functions), $open[$name]];
        }
        $scale = fn ($key, $cost) => $key === 'wt' || $key === 'cpu' ? (int) ($cost * 1000) : $cost;
        $costs = array_map($scale, $metrics, $costs);
        $callee = array_pop($ends);
        $pair = [...array_pop($ends) ?? [-1, 0], ...$callee];
        $sums = array_slice($edges[implode(',', $pair)] ?? [], 4);
        $edges[implode(',', $pair)] = [...$pair, ...array_map(fn ($a, $b) => $a + $b, $costs, $sums)];
        $nodes[] = [$ids[implode(' > ', array_slice($names, 0, -1))] ?? -1, $callee[0], ...$costs];
        $ids[$stack] = count($ids);
    }
    $rows = array_map(fn ($name) => [native_text((string) $name), '', 0], array_keys($functions));
    return $members + [
        'format' => 'xprof',
        'version' => 1,
        'meta' => ['flags' => WITH_STACKS],
        'metrics' => $metrics,
        'functions' => $rows,
        'edges' => array_values($edges),
        'nodes' => $nodes,
    ];
}

/** The path of a file, in a folder of the test's own, that has this content. */
function file_with(string|array $content): string
{
    static $folder;
    $folder ??= scratch();
    file_put_contents("$folder/profile", is_array($content) ? json_encode($content, JSON_THROW_ON_ERROR) : $content);
    return "$folder/profile";
}

function load(string|array $content): Profile
{
    return Profile::load(file_with($content));
}

function profile(array $stacks, array $members = []): Profile
{
    return load(native($stacks, $members));
}

/** The committed sample: a traced run with every metric, the collector's figures and a name that is not UTF-8. */
function sample_path(string $name = 'traced'): string
{
    return __DIR__ . "/../format/version-1/$name.xprof";
}

/** A function that has recursed to this depth, with a microsecond of its own in each frame. */
function chain(int $depth): Profile
{
    $document = native(['main()' => [1, $depth + 1], 'main() > down' => [1, $depth]]);
    for ($i = 1; $i < $depth; $i++) {
        $document['edges'][] = [1, $i - 1, 1, $i, 1, ($depth - $i) * 1000];
        $document['nodes'][] = [$i, 1, 1, ($depth - $i) * 1000];
    }
    return load($document);
}

/** Everything that a profile tells: what each of its methods without arguments returns. */
function contents(Profile $profile): array
{
    $contents = [];
    foreach ((new ReflectionObject($profile))->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
        if ($method->getNumberOfParameters() === 0) {
            $result = $method->invoke($profile);
            $contents[] = $result instanceof Traversable ? [...$result] : $result;
        }
    }
    return $contents;
}

/** Prints what the call throws, without the test's folder. */
function attempt(callable $call): void
{
    try {
        $call();
        echo "no exception\n";
    } catch (Throwable $failure) {
        echo $failure::class, ': ', preg_replace('~\S*/xprof-test-\w+/~', '', $failure->getMessage()), "\n";
    }
}

/** Prints a table, a row to a line. */
function rows(iterable $rows): void
{
    foreach ($rows as $key => $row) {
        $cells = is_array($row) ? array_map(fn ($name, $cell) => "$name=$cell", array_keys($row), $row) : [$row];
        echo addcslashes("$key: " . implode(' ', $cells), "\0..\37\177..\377"), "\n";
    }
}

/** Prints each stack with its figures. */
function stacks(Profile $profile): void
{
    $paths = [];
    foreach ($profile->nodes() as $id => $node) {
        $paths[$id] = ($id ? "{$paths[$node['parent']]} > " : '') . $node['name'];
        rows([$paths[$id] => array_slice($node, 3)]);
    }
}
