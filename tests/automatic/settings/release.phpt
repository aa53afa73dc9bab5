--TEST--
The label release is xprof.release, or the name of the folder that a deploy tool's link leads to
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../../child.inc';

$script = '<?php xprof_enable(); echo xprof_stop()->meta()["labels"]["release"] ?? "none", "\n";';
$top = scratch();
foreach (['site/releases/41', 'site/releases/42', 'site/shared', 'v7', 'repo-9/backend', 'disk/plain'] as $project) {
    mkdir("$top/$project/vendor", recursive: true);
    mkdir("$top/$project/public");
    file_put_contents("$top/$project/public/index.php", $script);
}
symlink('releases/42', "$top/site/current");
symlink('site/current/public', "$top/html");
symlink('v7', "$top/live");
symlink('repo-9', "$top/current");
symlink('disk', "$top/www");

foreach ([
    ['site/current/public'],
    ['site/current/public', 'xprof.release=abc123'],
    ['site/releases/41/public'],
    ['html'],
    ['live/public'],
    ['live/public', "xprof.root=$top/live/"],
    ['current/backend/public'],
    ['www/plain/public'],
    ['disk/plain/vendor/../public'],
] as $case) {
    echo "$case[0]: ";
    passthru(implode(' ', array_map('escapeshellarg', php_command(array_slice($case, 1), "$top/$case[0]/index.php"))));
}
?>
--EXPECT--
site/current/public: 42
site/current/public: abc123
site/releases/41/public: 41
html: 42
live/public: v7
live/public: v7
current/backend/public: repo-9
www/plain/public: none
disk/plain/vendor/../public: none
