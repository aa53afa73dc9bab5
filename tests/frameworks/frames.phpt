--TEST--
The sample applications' templates, hooks, events and routes are named under each hook, and the route without a sample
--SKIPIF--
<?php getenv('XPROF_TEST_PROFILES') or die('skip needs the sample applications of ./dev ci frameworks'); ?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

foreach (['laravel', 'laravel-jit', 'laravel-sampled'] as $name) {
    show_sample($name, 'RouteMatched|retrieved: .*Product');
}
foreach (['symfony', 'symfony-jit', 'symfony-sampled'] as $name) {
    show_sample($name, 'kernel.request');
}
// The last of these hooks fires, and has no listener.
foreach (['wordpress', 'wordpress-observer', 'wordpress-sampled'] as $name) {
    show_sample($name, '::(init|the_content|orchard_post_footer|wp_before_load_template)$');
}
?>
--EXPECT--
laravel (proxy): /categories/{category}
  event::Illuminate\Routing\Events\RouteMatched 1
  event::eloquent.retrieved: App\Models\Product 20
  view::category 1 resources/views/category.blade.php
  view::components.layout 1 resources/views/components/layout.blade.php
  view::partials.row 20 resources/views/partials/row.blade.php
  view::partials.similar 1 resources/views/partials/similar.blade.php
laravel-jit (observer): /categories/{category}
  event::Illuminate\Routing\Events\RouteMatched 1
  event::eloquent.retrieved: App\Models\Product 20
  view::category 1 resources/views/category.blade.php
  view::components.layout 1 resources/views/components/layout.blade.php
  view::partials.row 20 resources/views/partials/row.blade.php
  view::partials.similar 1 resources/views/partials/similar.blade.php
laravel-sampled (timer): /categories/{category}
symfony (proxy): blog_archive
  event::kernel.request 1
  view::archive.html.twig 1 templates/archive.html.twig
  view::base.html.twig 1 templates/base.html.twig
  view::post/row.html.twig 25 templates/post/row.html.twig
  view::post/words.html.twig 1 templates/post/words.html.twig
symfony-jit (observer): blog_archive
  event::kernel.request 1
  view::archive.html.twig 1 templates/archive.html.twig
  view::base.html.twig 1 templates/base.html.twig
  view::post/row.html.twig 25 templates/post/row.html.twig
  view::post/words.html.twig 1 templates/post/words.html.twig
symfony-sampled (timer): blog_archive
wordpress (proxy): home
  hook::init 1
  hook::orchard_post_footer 20
  hook::the_content 20
  view::footer.php 1 wp-content/themes/orchard/footer.php
  view::header.php 1 wp-content/themes/orchard/header.php
  view::index.php 1 wp-content/themes/orchard/index.php
  view::parts/post.php 20 wp-content/themes/orchard/parts/post.php
wordpress-observer (observer): single
  hook::init 1
  hook::orchard_post_footer 1
  hook::the_content 1
  view::footer.php 1 wp-content/themes/orchard/footer.php
  view::header.php 1 wp-content/themes/orchard/header.php
  view::index.php 1 wp-content/themes/orchard/index.php
  view::parts/post.php 1 wp-content/themes/orchard/parts/post.php
wordpress-sampled (timer): 404
