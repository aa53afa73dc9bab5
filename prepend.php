<?php

/*
 * Profiles each request by the xprof.* settings, and saves it at the end. In php.ini:
 *
 *     auto_prepend_file = /path/to/prepend.php
 *
 * Without the extension it does nothing.
 */

declare(strict_types=1);

if (function_exists('xprof_auto_start')) {
    xprof_auto_start();
}
