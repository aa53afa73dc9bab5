--TEST--
Preloaded code is seen, enums included
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$folder = scratch(['preload.php' => '<?php require "' . __DIR__ . '/hot.inc"; enum Suit: int { case Hearts = 1; }']);
$settings = with_opcache("opcache.preload=$folder/preload.php", 'opcache.preload_user=' . get_current_user());
echo php($settings, 'hot(1); Suit::from(1); xprof_enable(); hot(20000); show(xprof_disable());
    xprof_enable(); Suit::from(1); Suit::cases(); show(xprof_disable());');
?>
--EXPECT--
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
main() 1
main()==>Suit::cases 1
main()==>Suit::from 1
