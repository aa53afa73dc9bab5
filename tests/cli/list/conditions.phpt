--TEST--
Conditions choose by facts and labels, and one that fails tells what there is
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

$selection = new Xprof\Cli\Analysis\Traffic\Selection([
    run('GET /cart', 10, ['status' => 200, 'started_at' => time() - 7200.0]),
    run('POST /api/users/7', 500, ['status' => 503, 'failed' => true, 'started_at' => time() - 600.0]),
    run('GET /api/a.b[1]', 501, ['status' => 404, 'labels' => ['route' => '/api/{x}', 'items' => '12']]),
    run('job.php', 2000, ['status' => 0, 'labels' => ['status' => 'a=b', 'items' => '9', 7 => 'x']]),
]);
$cases = [
    'route=/cart', 'route=/api/*', 'route=/api/users/?', 'route!=/cart', 'subject=*a.b[1]', 'subject=*/*/*/*',
    'duration>500ms', 'duration >= .5s', 'duration<=10000us', 'status>=500', 'status=4*', 'status==0', 'age<1h',
    'age>90min', 'items>10', 'items!=9', 'label.status=a=b', '7=x', 'file=5*', 'route=/api/* & status<500',
    'route=/car', 'route=/cart*t', 'duration>1h', 'age>2d', 'route=/cart & status=404', 'item!=1', 'duration',
    'duration>500', 'age=1h', 'status>x', '=x', 'failed=1', 'failed!=true & type=web', 'failed=maybe',
];
foreach ($cases as $case) {
    try {
        $answer = implode(' ', array_map(fn ($run) => $run->duration / 1000, $selection->where(explode(' & ', $case))));
    } catch (Xprof\Cli\Failure $failure) {
        $answer = $failure->getMessage();
    }
    echo "$case: $answer\n";
}

$paths = [
    'GET /users/12/orders/7.json', 'GET /v2/oauth2/order-19', 'PUT /f/0b9f6c1e-8d0a-4c57-9d2e-3f1a5b7c9d0e',
    'GET /c/deadbeef01/01ARZ3NDEKTSV4RRFFQ69G5FAV', 'GET /defaced/internationalization/a%20-b', 'artisan send 42',
];
echo implode("\n", array_map(fn ($path) => run($path, 1)->route(), $paths)), "\n";
?>
--EXPECTF--
route=/cart: 10
route=/api/*: 500 501
route=/api/users/?: 500
route!=/cart: 500 501 2000
subject=*a.b[1]: 501
subject=*/*/*/*: 500
duration>500ms: 501 2000
duration >= .5s: 500 501 2000
duration<=10000us: 10
status>=500: 500
status=4*: 501
status==0: 2000
age<1h: 500
age>90min: 10
items>10: 501
items!=9: 10 500 501
label.status=a=b: 2000
7=x: 2000
file=5*: 500 501
route=/api/* & status<500: 501
route=/car: no profile matches 'route=/car'; route is '/cart', '/api/users/?', '/api/{x}', 'job.php'; the keys are duration, age, time, route, subject, type, status, failed, file, items, label.status, 7
route=/cart*t: no profile matches 'route=/cart*t'; route is '/cart', '/api/users/?', '/api/{x}', 'job.php'; the keys are %s
duration>1h: no profile matches 'duration>1h'; duration is from 10.0 ms to 2.00 s; the keys are %s
age>2d: no profile matches 'age>2d'; age is from 10 min to 2 h; the keys are %s
route=/cart & status=404: no profile that meets the conditions before it matches 'status=404'; status is '200'; the keys are %s
item!=1: no profile has the key 'item' (did you mean items?); the keys are duration, age, time, route ('/cart', '/api/users/?', '/api/{x}' and 1 more), subject ('GET /cart', 'POST /api/users/7', 'GET /api/a.b[1]' and 1 more), type ('web'), status ('200', '503', '404' and 1 more), failed ('no', 'yes'), file, items ('12', '9'), label.status ('a=b'), 7 ('x')
duration: 'duration' is not a condition: write KEY=VALUE, or use != < <= > >=, with quotes for the shell; the keys are duration, age, time, route ('/cart', '/api/users/?', '/api/{x}' and 1 more), subject ('GET /cart', 'POST /api/users/7', 'GET /api/a.b[1]' and 1 more), type ('web'), status ('200', '503', '404' and 1 more), failed ('no', 'yes'), file, items ('12', '9'), label.status ('a=b'), 7 ('x')
duration>500: 'duration>500' is not a condition: duration takes < or > and a time in us, ms, s, min, h or d, as in 'duration>500ms'; the keys are %s
age=1h: 'age=1h' is not a condition: age takes < or > and a time in us, ms, s, min, h or d, as in 'age<1h'; the keys are %s
status>x: 'status>x' is not a condition: > needs a number; the keys are %s
=x: '=x' is not a condition: write KEY=VALUE, or use != < <= > >=, with quotes for the shell; the keys are %s
failed=1: 500
failed!=true & type=web: 10 501
failed=maybe: 'failed=maybe' is not a condition: write failed=yes or failed=no; the keys are %s
/users/?/orders/?.json
/v2/oauth2/order-?
/f/?
/c/?/?
/defaced/internationalization/a%20-b
artisan send ?
