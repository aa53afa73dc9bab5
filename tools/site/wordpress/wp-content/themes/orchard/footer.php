<?php

declare(strict_types=1);

wp_footer();
echo '</body></html>';
