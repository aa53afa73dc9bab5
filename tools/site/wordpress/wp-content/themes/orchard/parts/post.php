<?php

declare(strict_types=1);

printf('<article><h2><a href="%s">%s</a></h2>', esc_url(get_permalink()), esc_html(get_the_title()));
the_content();
do_action('orchard_post_footer', get_the_ID());
echo '</article>';
