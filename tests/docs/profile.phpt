--TEST--
The reference has the methods of Xprof\Profile and the keys of meta(), and the sample of the native file loads
--SKIPIF--
<?php require __DIR__ . '/pages.inc'; skip_outside_a_checkout(); ?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

preg_match_all('/`(?:Profile::)?(\w+)\(/', prose('docs/reference.md'), $calls);
preg_match_all('/@internal.*?function (\w+)/s', file_get_contents(ROOT . '/xprof.stub.php'), $internal);
echo 'Methods left out: ', implode(', ', array_diff(get_class_methods(Xprof\Profile::class), $calls[1], $internal[1])) ?: 'none', "\n";

preg_match('/^```json(.*?)^```/ms', file_get_contents(ROOT . '/docs/formats.md'), $sample);
$path = tempnam(sys_get_temp_dir(), 'xprof');
file_put_contents($path, $sample[1]);
$profile = Xprof\Profile::load($path);
unlink($path);
echo json_encode($profile->edges()), "\n";

$keys = explode(', ', implode(', ', array_column(rows('docs/reference.md', 'Facts'), 0)));
compare('Keys of meta()', array_fill_keys(array_keys($profile->meta()), true), array_fill_keys($keys, true));
?>
--EXPECT--
Methods left out: none
{"main()==>fib":{"ct":1,"wt":92},"fib==>fib@1":{"ct":2,"wt":80},"main()":{"ct":1,"wt":97}}
Keys of meta(): as documented
