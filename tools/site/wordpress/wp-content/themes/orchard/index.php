<?php

declare(strict_types=1);

get_header();
while (have_posts()) {
    the_post();
    get_template_part('parts/post');
}
get_footer();
