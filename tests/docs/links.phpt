--TEST--
Every relative link in the docs leads to a file and a heading, and the README leads to every page
--SKIPIF--
<?php require __DIR__ . '/pages.inc'; skip_outside_a_checkout(); ?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

function anchors(string $page): array
{
    preg_match_all('/^#+ (.*)$/m', prose($page), $headings);
    return str_replace(' ', '-', preg_replace('/[^\w -]/', '', array_map('strtolower', $headings[1])));
}

$pages = array_map(fn (string $name): string => "docs/$name", preg_grep('/\.md$/', scandir(ROOT . '/docs')));
$targets = [];
foreach (['README.md', 'CHANGELOG.md', ...$pages] as $page) {
    preg_match_all('/]\((?!\w+:)([^)#]*)#?([^)]*)\)/', prose($page), $links, PREG_SET_ORDER);
    foreach ($links as [, $path, $anchor]) {
        $targets[$page][] = $path;
        $target = $path === '' ? $page : dirname($page) . "/$path";
        if (!file_exists(ROOT . "/$target")) {
            echo "$page: there is no $path\n";
        } elseif ($anchor !== '' && !in_array($anchor, anchors($target), true)) {
            echo "$page: there is no heading for $path#$anchor\n";
        }
    }
}
echo 'Not in the README: ', implode(', ', array_diff($pages, $targets['README.md'])) ?: 'none', "\n";
?>
--EXPECT--
Not in the README: none
