--TEST--
Compiled code is held by load::, also when its path was relative
--INI--
opcache.enable_cli=0
--FILE--
<?php
require __DIR__ . '/../child.inc';

$root = scratch(['text.php' => '<?php return "' . str_repeat('x', 3 << 20) . '";']);
ini_set('xprof.root', $root);
chdir($root);
mkdir('lib');
rename('text.php', 'lib/text.php');
set_include_path('lib');

xprof_enable(XPROF_FLAGS_HEAP);
$text = require 'text.php';
$edges = xprof_disable();
var_dump($edges['main()==>load::lib/text.php']['live'] > 3 << 20, isset($edges['main()==>load::text.php']));
?>
--EXPECT--
bool(true)
bool(false)
