--TEST--
A Profile and its Rows cannot be constructed, cloned, serialized or given properties
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$profile = Profile::load(sample_path());
foreach ([$profile, $profile->nodes()] as $object) {
    $class = $object::class;
    attempt(fn () => new $class());
    attempt(fn () => (new ReflectionClass($class))->newInstanceWithoutConstructor());
    attempt(fn () => clone $object);
    attempt(fn () => serialize($object));
    attempt(fn () => unserialize(sprintf('O:%d:"%s":0:{}', strlen($class), $class)));
    attempt(fn () => $object->extra = 1);
}
?>
--EXPECTF--
Error: Call to private Xprof\Profile::__construct() from global scope
ReflectionException: Class Xprof\Profile is an internal class marked as final %s
Error: Trying to clone an uncloneable object of class Xprof\Profile
Exception: Serialization of 'Xprof\Profile' is not allowed
Exception: Unserialization of 'Xprof\Profile' is not allowed
Error: Cannot create dynamic property Xprof\Profile::$extra
Error: Call to private Xprof\Rows::__construct() from global scope
ReflectionException: Class Xprof\Rows is an internal class marked as final %s
Error: Trying to clone an uncloneable object of class Xprof\Rows
Exception: Serialization of 'Xprof\Rows' is not allowed
Exception: Unserialization of 'Xprof\Rows' is not allowed
Error: Cannot create dynamic property Xprof\Rows::$extra
