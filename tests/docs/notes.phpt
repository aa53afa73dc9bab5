--TEST--
The reference has the code of every note that the extension writes
--SKIPIF--
<?php require __DIR__ . '/pages.inc'; skip_outside_a_checkout(); ?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$source = implode(array_map('file_get_contents', [...glob(ROOT . '/src/*/*.c'), ...glob(ROOT . '/src/*/*/*.c')]));
preg_match_all('/xprof_profile_note\(\s*[^,]+,\s*"(\w+)"/', $source, $written);
preg_match_all('/`(\w+)`/', explode("\n## ", explode("\n## Note codes\n", prose('docs/reference.md'))[1])[0], $listed);

var_dump(in_array('max_depth', $written[1], true));
echo 'Left out: ', implode(', ', array_diff($written[1], $listed[1])) ?: 'none', "\n";
?>
--EXPECT--
bool(true)
Left out: none
