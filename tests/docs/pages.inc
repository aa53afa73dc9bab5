<?php

const ROOT = __DIR__ . '/../..';

/** An installed package keeps its tests apart from its documentation, and lacks the files that only developers need. */
function skip_outside_a_checkout(): void
{
    if (!is_file(ROOT . '/dev') || !is_dir(ROOT . '/docs')) {
        die('skip needs a checkout');
    }
}

/** The text of a page, without its blocks of code. */
function prose(string $page): string
{
    return preg_replace('/^```.*?^```/ms', '', str_replace("\r", '', file_get_contents(ROOT . "/$page")));
}

/**
 * The rows of the tables under a heading, as lists of cells without their backticks.
 *
 * @return list<list<string>> the rows whose first cell is code, other than the tables' headers
 */
function rows(string $page, string $heading): array
{
    $section = explode("\n## ", explode("\n## $heading\n", prose($page))[1])[0];
    preg_match_all('/^\| (`.*) \|$(?!\n\|-)/m', $section, $lines);
    return array_map(fn (string $line): array => array_map('trim', explode('|', strtr($line, ['`' => '']))), $lines[1]);
}

/** Prints each key that is missing on one side, or has another value there. */
function compare(string $title, array $real, array $documented): void
{
    echo "$title: ", $real && $real == $documented ? 'as documented' : 'wrong', "\n";
    foreach (array_keys($real + $documented) as $key) {
        [$is, $said] = [json_encode($real[$key] ?? null), json_encode($documented[$key] ?? null)];
        echo $is === $said ? '' : "  $key is $is, but the page has $said\n";
    }
}
