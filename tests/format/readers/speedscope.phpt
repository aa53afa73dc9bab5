--TEST--
A speedscope file satisfies speedscope's schema, and its stacks have the same figures
--SKIPIF--
<?php
require __DIR__ . '/readers.inc';
skip_without('node');
skip_if(!getenv('XPROF_TEST_NODE_MODULES'), 'needs speedscope and ajv');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/readers.inc';

const VALIDATE = <<<'JS'
    const Ajv = require(process.env.XPROF_TEST_NODE_MODULES + '/ajv');
    const schema = require(process.env.XPROF_TEST_NODE_MODULES + '/speedscope/dist/release/file-format-schema.json');
    const text = new TextDecoder('utf-8', { fatal: true }).decode(require('fs').readFileSync(process.argv[1]));
    const validate = new Ajv({ strict: false }).compile(schema);
    validate(JSON.parse(text)) ? console.log(text) : console.error(validate.errors);
    JS;

/** Self costs by frame. The schema cannot say that events nest, or that each sample has a weight. */
function self_costs(object $file, object $view): array
{
    $costs = $open = [];
    $at = 0;
    foreach ($view->events ?? [] as $event) {
        $open && $costs[end($open)] = ($costs[end($open)] ?? 0) + $event->at - $at;
        $nests = $event->type === 'O' ? array_push($open, $event->frame) : array_pop($open) === $event->frame;
        $nests && $event->at >= $at || print("events out of order\n");
        $at = $event->at;
    }
    foreach (array_map(null, $view->samples ?? [], $view->weights ?? []) as [$stack, $weight]) {
        $weight > 0 && $stack[0] === 0 || print("bad sample\n");
        $costs[end($stack)] = ($costs[end($stack)] ?? 0) + $weight;
    }
    !$open && array_sum($costs) === $view->endValue || print("wrong end\n");
    return array_combine(array_map(fn ($frame) => $file->shared->frames[$frame]->name, array_keys($costs)), $costs);
}

foreach ([awkward_profile(), recorded_profile(), Profile::load(sample_path('sampled')), chain(500)] as $profile) {
    $file = json_decode(read_with(['node', '-e', VALIDATE], $profile, 'speedscope'));
    $views = array_map(fn ($view) => self_costs($file, $view), $file->profiles);
    echo $file->profiles[$file->activeProfileIndex]->type, ', ';
    compare(array_map(fn ($cost) => intdiv($cost, 1000), $views[$file->activeProfileIndex]), $profile, 'self_wt');
}
$file = json_decode(read_with(['node', '-e', VALIDATE], Profile::load(sample_path('timeline')), 'speedscope'));
echo json_encode(self_costs($file, $file->profiles[$file->activeProfileIndex])), "\n";
$file = json_decode(read_with(['node', '-e', VALIDATE], Profile::load(sample_path()), 'speedscope', ['metric' => 'live']));
rows(array_column($file->profiles, 'endValue', 'name'));
echo $file->profiles[$file->activeProfileIndex]->name, "\n";
?>
--EXPECT--
sampled, self_wt: compared 10 functions
sampled, self_wt: compared 5 functions
sampled, self_wt: compared 3 functions
evented, self_wt: compared 2 functions
{"main()":599600,"sql::quote":100400,"Fiber::start":300000}
Calls: 12
Wall time: 10000500
CPU time: 8000000
Memory growth: 3500
Memory shrinkage: 2500
Growth of the memory peak: 4096
Bytes allocated: 9000
Blocks allocated: 90
Bytes held at the end: 1000
Blocks held at the end: 10
Bytes held at the peak: 5000
Bytes held at the end
