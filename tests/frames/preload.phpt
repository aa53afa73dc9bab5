--TEST--
Rules match preloaded code and included files, also where opcache interns no strings
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$folder = scratch([
    'preload.php' => '<?php
        class WP_Hook { function apply_filters($value) { leaf(); } }
        function apply_filters($name, $value) { (new WP_Hook())->apply_filters($value); }
        function load_template($file) { require $file; }',
    'wp-content/themes/plum/parts/404.php' => '<?php apply_filters("the_title", "secret"); (new WP_Hook())->apply_filters("secret");',
]);
$code = "xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_STACKS);
    load_template('$folder/wp-content/themes/plum/parts/404.php');
    show_paths_to(xprof_stop(), 'leaf');";
$settings = with_opcache("xprof.root=$folder", 'opcache.preload_user=' . get_current_user());
echo $paths = php([...$settings, "opcache.preload=$folder/preload.php"], $code);
var_dump($paths === php([...$settings, 'opcache.interned_strings_buffer=0'], "require '$folder/preload.php'; $code"));
?>
--EXPECT--
main() > load_template > run_init::wp-content/themes/plum/parts/404.php > view::parts/404.php > WP_Hook::apply_filters > leaf 1
main() > load_template > run_init::wp-content/themes/plum/parts/404.php > view::parts/404.php > apply_filters > WP_Hook::apply_filters > hook::the_title > leaf 1
bool(true)
