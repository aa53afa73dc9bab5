--TEST--
A rule runs no property hook, and wakes no lazy object
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip needs PHP 8.4'); ?>
--FILE--
<?php
require __DIR__ . '/frames.inc';

class Message
{
    public $plain = 'plain';
    public $stored = 'stored' { get => $this->stored . print "the hook ran\n"; }
    public $computed { get => print "the hook ran\n"; }
}
function send($message) { leaf(); }

$lazy = (new ReflectionClass(Message::class))->newLazyGhost(function () { echo "it woke\n"; });
show_frames(profile_with('event send $1->computed ?? $1->stored ?? $1', function () use ($lazy) {
    send(new Message());
    send($lazy);
}));
?>
--EXPECT--
event::Message 1
event::stored 1
