<?php

require_once __DIR__ . '/../../tools/site/autoload.php';
require_once __DIR__ . '/../show.inc';

use Site\Site;
use Xprof\Profile;

const LEAF = '<?php require "' . __DIR__ . '/../show.inc"; leaf();';

/** The site's file that empties opcache, from the next request on. */
const RESET = ['reset.php' => '<?php opcache_reset() || http_response_code(500);'];

/** Waits until the pool's one worker has ended its request, then loads and removes what has been saved. */
function take_saved(Site $site, string $pool = 'www'): array
{
    $site->get('/ping.php', host: $pool);
    $profiles = array_map(Profile::load(...), $site->saved());
    array_map('unlink', $site->saved());
    return $profiles;
}

/** Makes a request, and prints its status, what it saved and how often that saw the function. */
function visit(Site $site, string $path, string $function = 'leaf', array $headers = [], string $pool = 'www'): void
{
    $status = $site->get($path, $headers, $pool)->status;
    $lines = array_map(function ($profile) use ($function) {
        ['subject' => $subject, 'notes' => $notes] = $profile->meta();
        return implode('; ', [$subject, "$function " . calls_to($profile->edges(), $function), ...$notes]);
    }, take_saved($site, $pool));
    echo "$status ", implode(' | ', $lines) ?: 'no profile', "\n";
}

/** The wiki does less from then on. */
function fill_wiki_cache(Site $site): void
{
    $site->get(Site::PAGE);
    $site->get(Site::PAGE);
}

/** The calls of each edge in one request for the wiki's page. */
function page_counts(Site $site, string $pool = 'www'): array
{
    take_saved($site, $pool);
    $site->get(Site::PAGE, host: $pool);
    [$profile] = take_saved($site, $pool);
    return array_map(fn ($edge) => $edge['ct'], $profile->edges());
}

function compare_counts(array $first, array $second): void
{
    $different = array_diff_assoc($first, $second) + array_diff_assoc($second, $first);
    echo count($first) > 500 && !$different ? "the same counts\n" : count($first) . print_r($different, true);
}
