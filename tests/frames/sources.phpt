--TEST--
A rule can name a class's closures and find a file by the name, and a block theme's templates belong to the theme
--FILE--
<?php
require __DIR__ . '/frames.inc';

class Page
{
    public $paths = ['home' => '/site/views/home.tpl', 'other' => '/site/views/other.tpl'];

    public function __construct(public string $name) {}
    public function macro() { return fn () => leaf(); }
}

function run(Closure $macro) { $macro(); }
function get_the_block_template_html() { render_block_core_template_part(['slug' => 'header']); }
function render_block_core_template_part($attributes) { leaf(); }

function show_views(Xprof\Profile $profile): void
{
    show_leaves($profile);
    foreach (named_frames($profile) as $name => $calls) {
        ['file' => $file, 'package' => $package] = $profile->functions()[$name];
        echo "  $name $calls ", $file ?? '-', " $package\n";
    }
}

show_views(profile_with('view run>Page::{closure} $this->name from $this->paths[*]', function () {
    run((new Page('home'))->macro());
    run((new Page('unknown'))->macro());
    (new Page('other'))->macro()();
}));

define('STYLESHEETPATH', '/site/wp-content/themes/orchard');
$_wp_current_template_id = 'orchard//404';
show_views(profile_with('', get_the_block_template_html(...)));
?>
--EXPECT--
leaf 1
run > view::home > leaf 1
run > view::unknown > leaf 1
  view::home 1 /site/views/home.tpl application
  view::unknown 1 - application
get_the_block_template_html > view::templates/404.html > render_block_core_template_part > view::parts/header.html > leaf 1
  view::parts/header.html 1 /site/wp-content/themes/orchard/parts/header.html theme:orchard
  view::templates/404.html 1 /site/wp-content/themes/orchard/templates/404.html theme:orchard
