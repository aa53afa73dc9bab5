--TEST--
WordPress's scripts for Ajax, cron and logging in have routes of their own, traced or sampled
--FILE--
<?php
require __DIR__ . '/frames.inc';

$folder = sys_get_temp_dir() . '/xprof-route-' . getmypid();
mkdir($folder);
foreach (['admin-ajax.php', 'wp-cron.php', 'wp-login.php', 'my-wp-login.php'] as $script) {
    file_put_contents($path = "$folder/$script", '<?php header("X-A: b");');
    foreach ([0, XPROF_FLAGS_SAMPLE] as $flags) {
        $routes[$script][] = profile_with('', fn () => require $path, $flags)->meta()['labels']['route'] ?? '-';
    }
    unlink($path);
}
rmdir($folder);
array_walk($routes, fn ($found, $script) => print "$script: " . implode(' ', $found) . "\n");
?>
--EXPECT--
admin-ajax.php: ajax ajax
wp-cron.php: cron cron
wp-login.php: login login
my-wp-login.php: - -
