--TEST--
The first screen of the summary names each sample application's route, its slow template or plugin, and the line of its N+1
--SKIPIF--
<?php getenv('XPROF_TEST_PROFILES') or die('skip needs the sample applications of ./dev ci frameworks'); ?>
--FILE--
<?php
require __DIR__ . '/samples.inc';
require __DIR__ . '/../child.inc';

const SCREEN_LINES = 24;

$wanted = [
    'laravel' => ['route=/categories/{category}', 'view::partials.similar', 'N+1 at resources/views/partials/row.blade.php:5'],
    'symfony' => ['route=blog_archive', 'view::post/words.html.twig', 'N+1 at templates/post/row.html.twig:4'],
    'wordpress' => [
        'route=home', 'plugin:related-posts', 'RelatedPosts\append_closest',
        'N+1 at wp-content/plugins/related-posts/related-posts.php:29',
    ],
];
foreach ($wanted as $name => $texts) {
    $summary = output_of(php_command([], __DIR__ . '/../../bin/xprof', 'summary', sample_path($name)), ['COLUMNS' => '120']);
    $screen = implode("\n", array_slice(explode("\n", $summary), 0, SCREEN_LINES));
    $missing = array_filter($texts, fn ($text) => !str_contains($screen, $text));
    echo $missing ? "$name lacks " . implode(', ', $missing) . ":\n$screen\n" : "$name has it all\n";
}
?>
--EXPECT--
laravel has it all
symfony has it all
wordpress has it all
