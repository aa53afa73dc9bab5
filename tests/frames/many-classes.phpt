--TEST--
A rule is found among more classes than the table of those without one has slots
--FILE--
<?php
require __DIR__ . '/frames.inc';

const CLASSES = 3000;

eval(implode(array_map(fn ($i) => 'class ' . ($i % 10 ? 'Plain' : 'Ruled') . "$i { static function run(\$name) { return \$name; } }", range(1, CLASSES))));
show_frames(profile_with('event Ruled*::run $1', function () {
    foreach ([...range(1, CLASSES), ...range(1, CLASSES)] as $i) {
        [($i % 10 ? 'Plain' : 'Ruled') . $i, 'run']($i % 10 ? 'wrong' : 'right');
    }
}));
?>
--EXPECT--
event::right 600
