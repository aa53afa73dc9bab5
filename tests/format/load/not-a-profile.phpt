--TEST--
A file that holds no profile is refused, with the cause
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
foreach ([
    '', " \n", '{}', '[]', '[1]', 'a:0:{}', '<html>', '{"name":"composer"}', "\xFF\xFE{\0", '{"a":' . str_repeat('[', 1000),
    $profile->export('xprof') . 'x', $profile->export('xhprof') . 'x',
] as $content) {
    attempt(fn () => load($content));
}
?>
--EXPECT--
Xprof\Exception: Cannot load profile: it is empty
Xprof\Exception: Cannot load profile: it is empty
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: expected an object in line 1, column 2
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: it is not a native profile, an xhprof run, edges in JSON, Xdebug's profile or collapsed stacks
Xprof\Exception: Cannot load profile: it is not a native profile, an xhprof run, edges in JSON, Xdebug's profile or collapsed stacks
Xprof\Exception: Cannot load profile: it is in UTF-16; convert it to UTF-8
Xprof\Exception: Cannot load profile: it is nested more than 512 deep
Xprof\Exception: Cannot load profile: in document 2, expected an object in line 31, column 1
Xprof\Exception: Cannot load profile: more follows the serialized array, at byte 1021
