--TEST--
Loading a serialized file never makes an object or loads a class
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

spl_autoload_register(fn ($class) => print("loading $class\n"));
foreach (['O:4:"Evil":0:{}', 'a:1:{s:6:"main()";O:4:"Evil":0:{}}', 'a:1:{s:6:"main()";a:1:{s:2:"ct";C:4:"Evil":0:{}}}', 'a:1:{s:6:"main()";R:1;}'] as $content) {
    attempt(fn () => load($content));
}
?>
--EXPECT--
Xprof\Exception: Cannot load profile: it is a serialized PHP object, which xprof does not read
Xprof\Exception: Cannot load profile: "main()" is not an edge with figures such as ct and wt
Xprof\Exception: Cannot load profile: expected a serialized array, string or number at byte 32
Xprof\Exception: Cannot load profile: "main()" is not an edge with figures such as ct and wt
