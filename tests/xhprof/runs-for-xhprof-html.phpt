--TEST--
An automatic profile in the xhprof format is a run that xhprof_html can list and open
--INI--
xprof.output_format=xhprof
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic/automatic.inc';

enter_scratch();
$path = job();
[$run, $source, $suffix] = explode('.', basename($path), 3);
var_dump(strspn($run, '0123456789abcdef') === strlen($run), $source, $suffix);
show(unserialize(file_get_contents($path), ['allowed_classes' => false]));
?>
--EXPECT--
bool(true)
string(10) "xprof-auto"
string(6) "xhprof"
main() 1
main()==>leaf 1
