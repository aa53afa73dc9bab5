<?php
require __DIR__ . '/../command.inc';

profile('p.xprof', [
    'App\page' => ['wt' => 10000, 'cpu' => 10000],
    'App\page;load::src/a.php' => ['wt' => 30000, 'cpu' => 30000],
    'App\page;sql::SELECT 1' => ['ct' => 20, 'wt' => 60000, 'cpu' => 0],
], ['flags' => XPROF_FLAGS_IO]);
$findings = xprof_json('summary', 'p.xprof')['findings'];
foreach ($findings as $finding) {
    echo "{$finding['code']}: {$finding['text']} ", json_encode($finding['functions']), "\n";
}

preg_match('~id="data">(.*)</script>~', xprof('report', '-o', '-', 'p.xprof')->out, $match);
$page = json_decode($match[1], true);
$text = fn (array $parts) => implode('', array_map(fn ($part) => is_int($part) ? $page['names'][$part] : $part, $parts));
var_dump(array_map($text, array_column($page['findings']['list'], 'sentence')) === array_column($findings, 'text'));

$summary = xprof('summary', 'p.xprof')->out;
var_dump(array_filter(array_column($findings, 'title'), fn ($title) => !str_contains($summary, "\n$title")));
echo section($summary, 'Compiling');
?>
