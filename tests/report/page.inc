<?php

require_once dirname(__DIR__) . '/cli/command.inc';

// Whether Graphviz is installed must not matter here; tests/browser uses the real one.
mkdir('bin');
putenv('PATH=' . getcwd() . '/bin');

/** Puts a stand-in for Graphviz on the PATH. */
function fake_dot(string $script): void
{
    file_put_contents('bin/dot', "#!/bin/sh\n$script\n");
    chmod('bin/dot', 0755);
}

function page_data(string $html): array
{
    preg_match('~id="data">(.*)</script>~', $html, $match);
    return json_decode($match[1], true, flags: JSON_THROW_ON_ERROR);
}

function report_data(string ...$arguments): array
{
    return page_data(xprof('report', '-o', '-', ...$arguments)->out);
}

/** The page's tree, a line for each node: its stack, and its wall time on each side. */
function print_stacks(array $data): void
{
    $nodes = $data['nodes'];
    $stacks = [-1 => ''];
    foreach ($nodes['parent'] as $node => $parent) {
        $stacks[$node] = $stacks[$parent] . $data['names'][$nodes['fn'][$node]] . ' ';
        echo $stacks[$node], $nodes['was'] ? "{$nodes['was']['wt'][$node]} -> " : '', $nodes['now']['wt'][$node], "\n";
    }
}
