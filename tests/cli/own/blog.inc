<?php

require_once __DIR__ . '/../profile.inc';

/** A WordPress request of 100 ms, in which a plugin's filter is slow and runs queries. */
function blog(string $path, int $filterTime = 30000): string
{
    $post = 'run_init::index.php;load_template;view::single.php';
    $related = "$post;the_content;apply_filters;hook::the_content;related";
    profile($path, [
        'run_init::index.php' => ['wt' => 2000],
        'run_init::index.php;do_action;hook::init;wpdb::query;sql::SELECT 1' => ['wt' => 8000],
        $post => ['wt' => 5000],
        "$post;the_content;apply_filters;hook::the_content" => ['wt' => 1000],
        $related => ['wt' => 4000],
        "$related;Text\Diff::run;levenshtein" => ['ct' => 400, 'wt' => $filterTime],
        "$related;get_meta;wpdb::query" => ['ct' => 20, 'wt' => 10000],
        "$related;get_meta;wpdb::query;sql::SELECT meta" => ['ct' => 20, 'wt' => 40000],
    ]);
    $files = [
        'run_init::index.php' => 'index.php',
        'view::single.php' => 'wp-content/themes/plain/single.php',
        'related' => 'wp-content/plugins/related/related.php',
        'Text\Diff::run' => 'wp-content/plugins/related/vendor/text/diff/Diff.php',
    ];
    $document = json_decode(file_get_contents($path), true);
    foreach (array_slice($document['functions'], 1, null, true) as $id => [$name]) {
        $prefix = strstr($name, '::', true);
        $kind = ['run_init' => 'file', 'view' => 'view', 'hook' => 'hook', 'sql' => 'sql'][$prefix] ?? null;
        $kind = $name === 'levenshtein' ? 'builtin' : $kind;
        $document['functions'][$id][1] = $files[$name] ?? ($kind ? '' : 'wp-includes/core.php');
        if ($kind) {
            $document['kinds'][$kind][] = $id;
        }
    }
    file_put_contents($path, json_encode($document));
    return $path;
}
