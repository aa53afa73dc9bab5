<?php

// Creates the blog's database and fills it.

declare(strict_types=1);

(new mysqli('localhost', 'root', socket: getenv('XPROF_TEST_MYSQL_SOCKET')))->query('CREATE DATABASE wordpress');

define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = 'www';
require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Orchard notes', 'admin', 'admin@example.com', false);
update_option('default_pingback_flag', 0);
update_option('ping_sites', '');
update_option('posts_per_page', 20);
update_option('active_plugins', ['related-posts/related-posts.php']);

foreach (range(1, 20) as $number) {
    wp_insert_post([
        'post_title' => "Week $number",
        'post_content' => str_repeat("Pruned $number trees, and picked apples and pears. ", $number % 4 + 3),
        'post_status' => 'publish',
        'meta_input' => ['views' => 7 * $number],
    ]);
}
