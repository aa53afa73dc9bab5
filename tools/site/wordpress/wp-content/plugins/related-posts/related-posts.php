<?php

/**
 * Plugin Name: Related posts
 * Description: Slow on purpose: it compares each post with all others, and runs a query for each.
 */

declare(strict_types=1);

namespace RelatedPosts;

function append_closest(string $content): string
{
    static $posts;
    $posts ??= get_posts(['numberposts' => -1]);
    $distances = [];
    foreach ($posts as $post) {
        if ($post->ID !== get_the_ID()) {
            $distances[$post->post_title] = levenshtein($content, $post->post_content);
        }
    }
    return $content . '<p>See also: ' . esc_html(array_search(min($distances), $distances, true)) . '</p>';
}

function print_views(int $id): void
{
    global $wpdb;
    $query = "SELECT meta_value FROM $wpdb->postmeta WHERE post_id = %d AND meta_key = 'views'";
    echo (int) $wpdb->get_var($wpdb->prepare($query, $id)), ' views';
}

add_filter('the_content', append_closest(...));
add_action('orchard_post_footer', print_views(...));
