--TEST--
functions() tells each function's package, and whether it is the user's own code, from the paths alone
--FILE--
<?php
require __DIR__ . '/build.inc';

/** A profile in which main() calls a function in each of these files. A star marks the user's own code. */
function packages(string $title, string ...$files): void
{
    $stacks = ['main()' => [1, count($files)]];
    foreach ($files as $index => $_) {
        $stacks["main() > f$index"] = [1, 1];
    }
    $document = native($stacks);
    foreach ($files as $index => $file) {
        $document['functions'][$index + 1][1] = $file;
    }
    echo "-- $title\n";
    foreach (array_slice(load($document)->functions(), 1) as $row) {
        echo $row['own'] ? '*' : '', $row['package'] ?? 'null', " $row[file]\n";
    }
}

$hash = str_repeat('3fa9', 8);
packages(
    'Composer',
    'app/Vendor/Invoice.php',
    'includes/Setup.php',
    'resources/views/vendor/mail/html.php',
    'vendor/laravel/framework/src/Router.php',
    'vendor/composer/ClassLoader.php',
    'vendor/composer/semver/src/Semver.php',
    'vendor/autoload.php',
    'vendor/bin/phpunit',
    'vendor/acme/lib/vendor/psr/log/Logger.php',
    'vendor/acme/wp/wp-includes/post.php',
    'C:\site\vendor\twig\twig\src\Template.php',
    'C:\site\src\Kernel.php',
    "storage/framework/views/$hash.php",
    "var/cache/prod/twig/3f/$hash.php",
    "/tmp/twig/3f/$hash$hash.php",
    'var/cache/prod/ContainerAb3/App_KernelProdContainer.php',
    'bootstrap/cache/routes-v7.php',
    '/usr/share/php/Twig/Environment.php',
    '/usr/share/php/Symfony/Component/Console/Command/Command.php',
    '/usr/share/php/PEAR.php',
    '/usr/share/php/PHP/CodeSniffer/src/Runner.php',
    'phar:///opt/aws.phar/Aws/Sdk.php',
);
packages(
    'A phar as the program',
    'phar:///usr/local/bin/composer/src/Composer/Factory.php',
    'phar:///usr/local/bin/composer/vendor/symfony/console/Application.php',
);
packages(
    'WordPress',
    'index.php',
    'import.php',
    'wp-config.php',
    'wp-includes/class-wpdb.php',
    'wp-content/db.php',
    'wp-content/plugins/shop/includes/cart.php',
    'wp-content/plugins/shop/vendor/guzzlehttp/guzzle/src/Client.php',
    'wp-content/plugins/hello.php',
    'wp-content/plugins/sqlite/wp-includes/sqlite/db.php',
    'wp-content/mu-plugins/loader.php',
    'wp-content/themes/plain/index.php',
    'wp-content\themes\plain\functions.php',
);
packages(
    "Debian's WordPress, and Bedrock",
    '/usr/share/wordpress/wp-blog-header.php',
    '/usr/share/wordpress/wp-includes/plugin.php',
    '/var/lib/wordpress/wp-content/plugins/akismet/akismet.php',
    '/etc/wordpress/config-localhost.php',
    'web/wp/wp-settings.php',
    'web/app/plugins/seo/seo.php',
    'web/app/mu-plugins/autoloader/src/Autoloader.php',
    'web/app/themes/sage/app/setup.php',
);
packages(
    'MediaWiki',
    'includes/skins/Skin.php',
    'includes/WebStart.php',
    'LocalSettings.php',
    'extensions/Cite/includes/Hooks.php',
    'extensions-core/Math/src/Hooks.php',
    '/var/lib/mediawiki/skins/Vector/includes/SkinVector.php',
);
packages(
    'Drupal',
    'web/core/modules/node/node.module',
    'web/core/lib/Drupal/Core/DrupalKernel.php',
    'web/modules/contrib/token/token.module',
    'web/modules/custom/shop/src/Cart.php',
    'web/themes/custom/plain/plain.theme',
    'web/sites/default/files/php/twig/65_page.html.twig_Ab/Cd.php',
);
packages('DokuWiki', 'inc/template.php', 'doku.php', 'lib/plugins/acl/admin.php', 'lib/tpl/dokuwiki/main.php');
packages('Odd paths', '/', 'vendor/', 'vendor', 'wp-content/plugins/', 'phar://');

echo "-- recorded\n";
xprof_enable();
usleep(1);
native_text('');
foreach (xprof_stop()->functions() as $name => $row) {
    echo in_array($name, ['main()', 'usleep', 'native_text']) ? ($row['own'] ? '*' : '') . "$row[package] $name\n" : '';
}
?>
--EXPECT--
-- Composer
*application app/Vendor/Invoice.php
*application includes/Setup.php
*application resources/views/vendor/mail/html.php
laravel/framework vendor/laravel/framework/src/Router.php
composer vendor/composer/ClassLoader.php
composer/semver vendor/composer/semver/src/Semver.php
composer vendor/autoload.php
composer vendor/bin/phpunit
psr/log vendor/acme/lib/vendor/psr/log/Logger.php
acme/wp vendor/acme/wp/wp-includes/post.php
twig/twig C:\site\vendor\twig\twig\src\Template.php
*application C:\site\src\Kernel.php
*application storage/framework/views/3fa93fa93fa93fa93fa93fa93fa93fa9.php
*application var/cache/prod/twig/3f/3fa93fa93fa93fa93fa93fa93fa93fa9.php
*application /tmp/twig/3f/3fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa93fa9.php
generated var/cache/prod/ContainerAb3/App_KernelProdContainer.php
generated bootstrap/cache/routes-v7.php
Twig /usr/share/php/Twig/Environment.php
Symfony/Component/Console /usr/share/php/Symfony/Component/Console/Command/Command.php
PEAR /usr/share/php/PEAR.php
PHP_CodeSniffer /usr/share/php/PHP/CodeSniffer/src/Runner.php
aws.phar phar:///opt/aws.phar/Aws/Sdk.php
-- A phar as the program
*composer phar:///usr/local/bin/composer/src/Composer/Factory.php
symfony/console phar:///usr/local/bin/composer/vendor/symfony/console/Application.php
-- WordPress
wordpress index.php
*application import.php
wordpress wp-config.php
wordpress wp-includes/class-wpdb.php
drop-in:db wp-content/db.php
*plugin:shop wp-content/plugins/shop/includes/cart.php
guzzlehttp/guzzle wp-content/plugins/shop/vendor/guzzlehttp/guzzle/src/Client.php
*plugin:hello wp-content/plugins/hello.php
plugin:sqlite wp-content/plugins/sqlite/wp-includes/sqlite/db.php
*mu-plugin:loader wp-content/mu-plugins/loader.php
*theme:plain wp-content/themes/plain/index.php
*theme:plain wp-content\themes\plain\functions.php
-- Debian's WordPress, and Bedrock
wordpress /usr/share/wordpress/wp-blog-header.php
wordpress /usr/share/wordpress/wp-includes/plugin.php
*plugin:akismet /var/lib/wordpress/wp-content/plugins/akismet/akismet.php
*application /etc/wordpress/config-localhost.php
wordpress web/wp/wp-settings.php
*plugin:seo web/app/plugins/seo/seo.php
*mu-plugin:autoloader web/app/mu-plugins/autoloader/src/Autoloader.php
*theme:sage web/app/themes/sage/app/setup.php
-- MediaWiki
mediawiki includes/skins/Skin.php
mediawiki includes/WebStart.php
*application LocalSettings.php
*extension:Cite extensions/Cite/includes/Hooks.php
*extension:Math extensions-core/Math/src/Hooks.php
*skin:Vector /var/lib/mediawiki/skins/Vector/includes/SkinVector.php
-- Drupal
drupal web/core/modules/node/node.module
drupal web/core/lib/Drupal/Core/DrupalKernel.php
*module:token web/modules/contrib/token/token.module
*module:shop web/modules/custom/shop/src/Cart.php
*theme:plain web/themes/custom/plain/plain.theme
*application web/sites/default/files/php/twig/65_page.html.twig_Ab/Cd.php
-- DokuWiki
dokuwiki inc/template.php
dokuwiki doku.php
*plugin:acl lib/plugins/acl/admin.php
*theme:dokuwiki lib/tpl/dokuwiki/main.php
-- Odd paths
*application /
composer vendor/
*application vendor
*plugin: wp-content/plugins/
phar phar://
-- recorded
*application main()
php usleep
*application native_text
