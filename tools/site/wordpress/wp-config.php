<?php

// The database is a MariaDB whose socket the environment names. Nothing here may reach the network.

declare(strict_types=1);

define('DB_HOST', 'localhost:' . getenv('XPROF_TEST_MYSQL_SOCKET'));
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', 'http://www');
define('WP_SITEURL', 'http://www');
define('WP_CONTENT_DIR', __DIR__ . '/wp-content');
define('WP_DEFAULT_THEME', 'orchard');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('DISABLE_WP_CRON', true);

$table_prefix = 'wp_';

// WP_HTTP_BLOCK_EXTERNAL still lets the site call itself.
require_once ABSPATH . 'wp-includes/plugin.php';
add_filter('pre_http_request', static fn () => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', static fn () => false);

require_once ABSPATH . 'wp-settings.php';
