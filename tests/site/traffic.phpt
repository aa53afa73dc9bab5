--TEST--
In mixed traffic, percentiles agree with the client's timings, and outliers names what makes one order in ten slow
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE') || !getenv('XPROF_TEST_LARAVEL'), 'needs the sites that ./dev ci site installs');
skip_if(!getenv('XPROF_CHROMIUM'), 'needs the browser that ./dev ci site installs');
?>
--FILE--
<?php
require __DIR__ . '/../../tools/site/autoload.php';
require __DIR__ . '/../cli/command.inc';

$traffic = new Site\Traffic(['xprof.flags=cpu,stacks,no_overhead,framework,io']);
$waited = $traffic->send(60);
$folder = $traffic->site->profiles;

$groups = array_column(xprof_json('list', '--by', 'route', $folder)['groups'], null, 'key');
ksort($groups);
foreach ($groups as $route => $group) {
    sort($waited[$route]);
    echo "$route: {$group['runs']} runs";
    // Of fewer runs, p95 is the one request that the machine delayed most, in the client or in the server.
    foreach ($group['runs'] < 40 ? [50] : [50, 95] as $percent) {
        $client = $waited[$route][(int) ceil(count($waited[$route]) * $percent / 100) - 1];
        $server = $group["p$percent"];
        echo ", p$percent ", abs($server - $client) <= 15000 + $client / 4 ? 'agrees' : "is $server, not $client";
    }
    echo "\n";
}

$outliers = xprof_json('outliers', '--limit', '0', $folder);
$cause = $outliers['functions'][0];
echo "{$cause['name']} under {$cause['caller']}, in {$cause['route']}\n";
echo preg_match('~/orders/\d0$~', Xprof\Profile::header($cause['worst'])['subject']) ? 'a slow order' : $cause['worst'], "\n";
// Their order is by time, in which a query that the machine interrupted can come first.
foreach (array_filter($outliers['statements'], fn ($row) => $row['change']['ct'] != 0) as $statement) {
    echo "{$statement['name']}: +{$statement['change']['ct']}\n";
}
echo "{$outliers['labels'][0]['key']}={$outliers['labels'][0]['value']}\n";

// The wait costs a hundred times what the N+1 beside it does.
$finding = xprof_json('summary', $folder)['findings'][0];
echo "{$finding['code']} at ", basename($finding['file']), ":{$finding['line']}, in ", implode(' ', $finding['routes']), "\n";

$serve = proc_open(xprof_command(['serve', '--port', '0', $folder]), [1 => ['pipe', 'w'], 2 => tmpfile()], $pipes);
proc_close(proc_open(['node', __DIR__ . '/traffic.mjs', trim(fgets($pipes[1]))], [], $none));
proc_terminate($serve);
echo $traffic->site->log();
// The scratch folder is removed before the site is.
chdir('/');
?>
--EXPECT--
/orders/{order}: 60 runs, p50 agrees, p95 agrees
/products: 15 runs, p50 agrees
/products/{product}: 15 runs, p50 agrees
App\Customs::duty under App\OrderController::show, in /orders/{order}
a slow order
sql::select * from "products" where "products"."id" = ? limit ?: +20
shipping=abroad
blocking_call at Customs.php:18, in /orders/{order}
clicked /orders/{order}: App\Customs::duty, selected in the report of a slow order
the highest dot opens a slow order
