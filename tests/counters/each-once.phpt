--TEST--
Each request is counted once, by the route that its profile would have, however it is recorded and ended
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(!function_exists('pcntl_fork') && !is_file(ini_get('extension_dir') . '/pcntl.so'), 'needs pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$shared = array_filter(['pcntl', 'posix'], fn ($name) => is_file(ini_get('extension_dir') . "/$name.so"));
$router = 'eval(\'namespace Illuminate\Routing; class Router { public $current, $self;
    function runRoute($request, $route) { $this->current = $route; $this->self = $this; } }\');
    (new Illuminate\Routing\Router())->runRoute(null, (object) ["uri" => "users/{id}"]);';
$job = 'xprof_auto_start("a");';
foreach ([
    'label' => 'xprof_label("route", "a");',
    'rule' => $router,
    'discarded' => "xprof_auto_discard(); $router",
    'gave way' => 'xprof_enable(); xprof_stop(); xprof_label("route", "a"); throw new Error();',
    'forked' => 'xprof_label("route", "a"); pcntl_fork() && pcntl_wait($status);',
    'killed' => 'xprof_label("route", "a"); posix_kill(getmypid(), SIGTERM); sleep(5);',
    'exec' => 'xprof_label("route", "a"); pcntl_exec("/bin/true");',
    'jobs' => 'xprof_label("route", "boot"); xprof_auto_save();' . "$job xprof_auto_discard(); $job xprof_auto_save(500);",
    'switched off' => 'ini_set("xprof.counters_days", "0");',
] as $case => $code) {
    $counts = [];
    foreach ([1, 1000000000] as $rate) {
        $settings = [...preg_filter('/^/', 'extension=', $shared), 'xprof.auto_start=1', "xprof.request_rate=$rate"];
        php([...$settings, 'xprof.output_dir=' . $folder = scratch()], $code);
        $counts[] = json_encode(Counters\counts($folder), JSON_UNESCAPED_SLASHES);
    }
    echo "$case: ", implode(' but ', array_unique($counts)), "\n";
}

$folder = scratch();
php(['xprof.auto_start=1', "xprof.output_dir=$folder", "xprof.output_file=$folder/run.xprof"], '');
output_of(php_command(['xprof.auto_start=1', "xprof.output_dir=$folder"], __DIR__ . '/../../bin/xprof', '--version'));
echo implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
label: {"a":1}
rule: {"/users/{id}":1}
discarded: {"/users/{id}":1}
gave way: {"a!":1}
forked: {"a":1}
killed: {"a!":1}
exec: {"a":1}
jobs: {"a":1,"a!":1,"boot":1}
switched off: []
. .. run.xprof
