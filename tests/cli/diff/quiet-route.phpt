--TEST--
A quiet route's profiles have unequal weights: the usual ones still prove a change, and slow or failed ones feign none
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

/** @param list<int> $weights of the usual requests */
function side(string $side, array $weights, int $tax, int $unusual = 0): void
{
    foreach ($weights as $n => $weight) {
        $stacks = ['App\page' => ['wt' => 4000 + 10 * ($n % 9)], 'App\tax' => ['wt' => $tax + $n % 9]];
        request("$side/usual-$n.xprof", 'GET /', 4 + $tax / 1000, ['weight' => $weight], $stacks);
    }
    for ($n = 0; $n < $unusual; $n++) {
        request("$side/a-slow-$n.xprof", 'GET /', 154, [], ['App\page' => ['wt' => 4000], 'usleep' => ['wt' => 150000]]);
        request("$side/a-failed-$n.xprof", 'GET /', 4, ['status' => 500], ['App\report' => ['wt' => 4000]]);
    }
}

$quiet = [1, 1, 2, 3, 5, 8, 13, 21, 400];
side('before', $quiet, 10);
side('slower', $quiet, 2000);
side('busy', array_fill(0, 40, 1000), 10);
side('same', $quiet, 10, 12);
foreach ([['before', 'slower'], ['busy', 'same']] as $sides) {
    $verdicts = array_column(xprof_json('diff', ...$sides)['functions'], 'verdict', 'name');
    echo json_encode(array_diff($verdicts, ['noise', 'same'])), "\n";
}

request('before/rare.xprof', 'GET /rare', 4, ['weight' => 50]);
request('same/rare.xprof', 'GET /rare', 9, ['weight' => 50]);
echo implode(preg_grep('/^(No function|Within)/', preg_split('/(?<=\n)/', xprof('diff', 'before', 'same')->out)));
?>
--EXPECT--
{"App\\tax":"worse"}
[]
No function's self wall time changed by more than noise, in the routes that were tested.
Within noise or not tested: 4 functions; any --limit lists them.
