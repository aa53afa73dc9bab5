<?php

/** The variables that the tests hang their graphs on. */
final class H
{
    public static $a;
    public static $b;
    public static $c;
}

#[AllowDynamicProperties]
class Node
{
    public function __construct(public $left = null, public $right = null, public $data = null)
    {
    }
}

/** A string that is made at run time, and so is on the heap. */
function text(int $length = 100): string
{
    static $letter = 'x';
    $letter = $letter === 'x' ? 'y' : 'x';
    return str_repeat($letter, $length);
}

function many(int $count, callable $make): array
{
    for ($items = []; count($items) < $count;) {
        $items[] = $make(count($items));
    }
    return $items;
}

function walk(int $flags = 0): Xprof\Profile
{
    xprof_enable(XPROF_FLAGS_HOLDERS | $flags);
    return xprof_stop();
}

/** The rows of the tree whose path matches, by path. */
function tree(Xprof\Profile $profile, string $pattern = '/H::/'): array
{
    $rows = [];
    foreach ($profile->holderTree() as $row) {
        if (preg_match($pattern, $row['path'])) {
            $rows[$row['path']] = $row;
        }
    }
    ksort($rows, SORT_STRING);
    return $rows;
}

function print_tree(array $rows): void
{
    foreach ($rows as $path => $row) {
        $path = preg_replace('/\{closure:[^}]*\}/', '{closure}', $path);
        echo rtrim("  $path: $row[values] $row[type]"), ", $row[objects] objects";
        echo $row['also'] === null ? '' : ", also $row[also]", "\n";
    }
}

/** What PHP itself frees when one of H's variables is cleared. */
function free(string $name): int
{
    gc_collect_cycles();
    $before = memory_get_usage();
    H::${$name} = null;
    gc_collect_cycles();
    return $before - memory_get_usage();
}

/** Prints the paths of a graph, and holds the size of each variable to what clearing it frees, one after another. */
function check(string $title, callable $build, bool $prints = true): void
{
    $build();
    gc_collect_cycles();
    if ($prints) {
        echo "$title\n";
        print_tree(tree(walk()));
    }
    foreach (['a', 'b', 'c'] as $name) {
        if (H::${$name} !== null) {
            $found = tree(walk())["H::\$$name"]['bytes'] ?? 0;
            $freed = free($name);
            echo $found === $freed ? '' : "  $title: H::\$$name has $found bytes, but frees $freed\n";
        }
    }
}

free('a');
