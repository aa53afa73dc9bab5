--TEST--
The reference has the functions, flags and settings that the extension has
--SKIPIF--
<?php require __DIR__ . '/pages.inc'; skip_outside_a_checkout(); ?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$extension = new ReflectionExtension('xprof');

$real = $documented = [];
foreach (preg_grep('/^xprof_/', array_keys($extension->getFunctions())) as $name) {
    $real[$name] = array_column((new ReflectionFunction($name))->getParameters(), 'name');
}
foreach (rows('docs/reference.md', 'Functions') as [$signature]) {
    if (str_contains($signature, '(')) {
        preg_match_all('/\$(\w+)/', $signature, $parameters);
        $documented[strtok($signature, '(')] = $parameters[1];
    }
}
compare('Functions', $real, $documented);

$documented = [];
foreach (rows('docs/reference.md', 'Flags') as [$name, $value]) {
    $documented["XPROF_FLAGS_$name"] = (int) $value;
}
$isOwn = fn (string $name): bool => str_starts_with($name, 'XPROF_');
compare('Flags', array_filter($extension->getConstants(), $isOwn, ARRAY_FILTER_USE_KEY), $documented);

// This PHP may have been given settings, so the defaults come from xprof.ini, which tests/settings holds to the real ones.
preg_match_all('/^;(xprof\..*)$/m', file_get_contents(ROOT . '/xprof.ini'), $lines);
$real = $documented = [];
foreach (parse_ini_string(implode("\n", $lines[1])) as $name => $default) {
    $real[$name] = [ini_get_all('xprof')[$name]['access'], $default];
}
$places = ['P' => INI_SYSTEM, 'S' => INI_SYSTEM, 'D' => INI_SYSTEM | INI_PERDIR, 'A' => INI_ALL];
foreach (rows('docs/reference.md', 'Settings') as [$name, $place, $default]) {
    $documented["xprof.$name"] = [$places[$place], $default === 'empty' ? '' : $default];
}
compare('Settings', $real, $documented);
?>
--EXPECT--
Functions: as documented
Flags: as documented
Settings: as documented
