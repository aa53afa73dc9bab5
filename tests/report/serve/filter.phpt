--TEST--
The filter takes conditions as people type them, and words; outliers are of what it leaves
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

foreach (['a' => 'GET /api/users/7', 'b' => 'POST /api/users', 'c' => "GET /Ünter?q=1 o'clock", 'd' => 'work --queue=mail'] as $name => $subject) {
    $labels = $name === 'd' ? [['job', 'Send mail'], ['route', ['hex' => '2aff']]] : [];
    $meta = ['subject' => $subject, 'labels' => $labels, 'started_at_us' => 3600_000000 * (ord($name) - 96)];
    profile("dir/$name.xprof", ['f' => ['wt' => 1000 * (ord($name) - 96)]], $meta);
}
$server = new Served('dir');
$list = fn ($filter) => json_decode($server->get('/list?zone=Asia/Tokyo&filter=' . urlencode($filter))[1], true);
$filters = [
    '/api/users/', 'api post', 'duration>1ms duration<4ms', 'duration > 1 ms, duration <= 3ms', 'duration>1ms and api',
    "--where 'duration>2ms' --where route=/*", 'job="Send mail"', 'job = Send*', 'job!=Send*', '/ünter?q=1', "o'clock",
    '--queue=mail', '11:00', 'duration>5', 'api zebra', "\xff", '/users$|mail$/', '/^get /api/\w+/\d$/', '/users|work/ duration>1ms', '/q=\d/', '/(/',
];
foreach ($filters as $filter) {
    ['entries' => $entries, 'problem' => $problem] = $list($filter);
    $left = array_column(array_filter($entries, fn ($entry) => $entry['isLeft']), 'file');
    echo addcslashes($filter, "\xff"), ': ', $problem === null ? str_replace('.xprof', '', implode(' ', $left)) : strtok($problem, ':'), "\n";
}

$group = $list('job=Send*')['groups'][0];
echo $group['key'], "\n", implode(' ', $server->get("/outliers?group={$group['id']}"));
echo $server->data('/outliers')['routes'][0]['runs'], "\n", $server->get('/outliers?filter=api')[1];
?>
--EXPECTF--
/api/users/: a
api post: b
duration>1ms duration<4ms: b c
duration > 1 ms, duration <= 3ms: b c
duration>1ms and api: b
--where 'duration>2ms' --where route=/*: c
job="Send mail": d
job = Send*: d
job!=Send*: a b c
/ünter?q=1: c
o'clock: c
--queue=mail: d
11:00: b
duration>5: 'duration>5' is not a condition
api zebra: No profile that is left has 'zebra' in its request, labels, file name or time.
\377: d
/users$|mail$/: b d
/^get /api/\w+/\d$/: a
/users|work/ duration>1ms: b d
/q=\d/: c
/(/: No profile that is left has '/(/' in its request, labels, file name or time.
*\xff
422 it takes 4 runs, %s there is 1; %s
4
it takes 4 runs, %s there are 2; %s
