--TEST--
top --json has the rows and the metadata of Xprof\Profile
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$profile = Xprof\Profile::load(shop());
$json = xprof_json('top', 'shop.xprof');
var_dump($json['meta'] === $profile->meta(), count($json['functions']));
foreach ($json['functions'] as $row) {
    ['name' => $row['name']] + $profile->functions()[$row['name']] === $row or print("{$row['name']} differs\n");
}
var_dump(json_decode(xprof('top', '--json', 'shop.xprof')->out)->meta->labels);
?>
--EXPECT--
bool(true)
int(5)
object(stdClass)#4 (0) {
}
