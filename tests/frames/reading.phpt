--TEST--
A rule reads arguments, properties and keys, runs none of the program's code, and gives no frame where it does not fit
--FILE--
<?php
require __DIR__ . '/frames.inc';

#[AllowDynamicProperties]
class Message
{
    public static $shared = 'static';
    public string $unset;
    private $secret = 'private';
    protected $list = ['a' => ['b.c' => 'nested'], 3 => 'third'];

    public function __get($name) { echo "__get ran\n"; }
    public function __isset($name) { echo "__isset ran\n"; }
    public function __toString() { echo "__toString ran\n"; return 'string'; }
}
class Child extends Message {}
class Offsets extends ArrayObject
{
    public function offsetGet(mixed $key): mixed { echo "offsetGet ran\n"; }
}
class Bus
{
    private $title = 'main';

    public function send($message, &$topic = null, ...$more) { $local = 'local'; leaf(); }
    public static function make($name) { leaf(); }
}
function emit($name) { leaf(); }

set_error_handler(fn ($level, $text) => print "$text\n");
$message = new Child();
$message->added = 'dynamic';
$message->offsets = new Offsets(['a' => 'b']);
foreach (
    [
        '$1', '$message', '$topic', '$2', '$4', '$5', '$local', '$this', '$this->title', "'a text'",
        '$1->secret', '$1->added', "\$1->list[a]['b.c']", '$1->list[3]', '$1->list', '$1->list[4]', '$1->missing',
        '$1->unset', '$1->shared', '$1->offsets[a]', '$2->a', '$2[0]', '$3', '$3 ?? $1->missing??$2 ?? $1',
        '$GLOBALS[message]->secret', '$GLOBALS[missing]', '$GLOBALS',
    ] as $name
) {
    $profile = profile_with("event Bus::send $name", function () use ($message) {
        $topic = 'reference';
        (new Bus())->send($message, $topic, 7, 'extra');
    });
    echo $name, ': ', implode(array_keys(named_frames($profile))) ?: '-', "\n";
}

echo "\n";
show_leaves(profile_with(
    'hook \bus::MAKE() $this ?? $1, view emit $1, event B*::se* $topic, hook Bus::send $1',
    function () {
        Bus::make('static');
        emit('function');
        emit(...)('callable');
        call_user_func('emit', '');
        $topic = 'named';
        (new Bus())->send(topic: $topic, message: 'second');
        (new Bus())->send('second');
    }
));
echo "\nwithout the flag\n";
xprof_enable(XPROF_FLAGS_STACKS);
emit('function');
show_leaves(xprof_stop());
?>
--EXPECT--
$1: event::Child
$message: event::Child
$topic: event::reference
$2: event::reference
$4: event::extra
$5: -
$local: -
$this: event::Bus
$this->title: event::main
'a text': event::a text
$1->secret: event::private
$1->added: event::dynamic
$1->list[a]['b.c']: event::nested
$1->list[3]: event::third
$1->list: -
$1->list[4]: -
$1->missing: -
$1->unset: -
$1->shared: -
$1->offsets[a]: -
$2->a: -
$2[0]: -
$3: -
$3 ?? $1->missing??$2 ?? $1: event::reference
$GLOBALS[message]->secret: event::private
$GLOBALS[missing]: -
$GLOBALS: -

Bus::make > hook::static > leaf 1
Bus::send > event::named > leaf 1
Bus::send > hook::second > leaf 1
emit > leaf 1
emit > view::callable > leaf 1
emit > view::function > leaf 1

without the flag
emit > leaf 1
