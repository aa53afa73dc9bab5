--TEST--
A valid traceparent header gives the label trace_id, and no other does
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: [
    'page.php' => LEAF,
    'own.php' => '<?php xprof_label("trace_id", "mine");',
]);
[$trace, $parent] = ['0123456789abcdef0123456789abcdef', '00000000000000a1'];
foreach ([
    'valid' => "00-$trace-$parent-01",
    'not sampled' => "00-$trace-$parent-00",
    'later version' => "01-$trace-$parent-01-more",
    'more after version 0' => "00-$trace-$parent-01-more",
    'version ff' => "ff-$trace-$parent-01",
    'upper case' => strtoupper("00-$trace-$parent-01"),
    'zero trace' => '00-' . str_repeat('0', 32) . "-$parent-01",
    'zero parent' => "00-$trace-0000000000000000-01",
    'long trace' => "00-{$trace}0-$parent-01",
    'long flags' => "01-$trace-$parent-011",
    'cut' => "00-$trace",
    'own label' => "00-$trace-$parent-01",
] as $case => $header) {
    $site->get($case === 'own label' ? '/own/own.php' : '/own/page.php', ["traceparent: $header"]);
    echo "$case: ", take_saved($site)[0]->meta()['labels']['trace_id'] ?? 'none', "\n";
}
?>
--EXPECT--
valid: 0123456789abcdef0123456789abcdef
not sampled: 0123456789abcdef0123456789abcdef
later version: 0123456789abcdef0123456789abcdef
more after version 0: none
version ff: none
upper case: none
zero trace: none
zero parent: none
long trace: none
long flags: none
cut: none
own label: mine
