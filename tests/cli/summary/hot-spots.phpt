--TEST--
A library function that a loop calls is a hot spot at the line of the call, and the brief hands that on
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('tokenizer') && !is_file(ini_get('extension_dir') . '/tokenizer.so'), 'needs tokenizer'); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

/** The 50 ms of so many calls, in parts that are each too small to be a hot spot. */
function parts(string $stack, int $calls, int $callsOfParts): array
{
    $names = array_map(fn ($n) => "$stack;Orm\\part$n", range(1, 10));
    return [$stack => ['ct' => $calls]] + array_fill_keys($names, ['ct' => $callsOfParts, 'wt' => 5000]);
}

function show(string $case, array $stacks): void
{
    $text = fn ($found) => "{$found['text']} {$found['saving']} at {$found['file']}:{$found['line']}";
    $document = json_decode(file_get_contents(profile('a.xprof', $stacks + ['' => ['wt' => 50000]])), true);
    $views = array_keys(array_column($document['functions'], 0), 'view::row');
    $files = array_keys(array_column($document['functions'], 0), 'run_init::0a1f.php');
    foreach ([...$views, ...$files] as $id) {
        $document['functions'][$id][1] = in_array($id, $views) ? 'views/row.php' : 'vendor/cache/0a1f.php';
    }
    file_put_contents('a.xprof', json_encode($document + ['kinds' => ['view' => $views, 'file' => $files]]));
    $findings = xprof_json('summary', 'a.xprof')['findings'];
    echo "$case: ", implode('; ', array_map($text, $findings)) ?: 'nothing', "\n";
}

mkdir('src');
file_put_contents('src/App.php', '<?php
$password = "open sesame";




function page() {
    foreach (range(1, 50) as $n) {
        \Orm\parse("```");
    }
}');
foreach ([1500, 3500] as $us) {
    $quick = profile('a.xprof', ['App\page' => ['wt' => 100], 'App\page;levenshtein' => ['wt' => $us]]);
    echo "$us µs: ", json_encode(array_column(xprof_json('summary', $quick)['findings'], 'code')), "\n";
}
show('a dispatcher', parts('App\page;Orm\dispatch', 50, 5));
show('rows', parts('App\page;App\row', 50, 1));
show('rendering', parts('Orm\page;Orm\render', 50, 50) + ['Orm\page;Orm\render;view::row' => ['ct' => 50]]);
show('in a library', ['Orm\form;Orm\row' => ['ct' => 50, 'wt' => 1000]] + parts('Orm\form;Orm\row;Orm\rights', 50, 50));
show('in a template', parts('Orm\page;view::row;run_init::0a1f.php;Orm\parse', 50, 50));
show('from a loop', parts('App\page;Orm\parse', 50, 50));
echo strstr(xprof('summary', '--markdown', '--source', 'a.xprof')->out, "\n## The costliest", true);
$summary = xprof_json('summary', '-n', '1', 'a.xprof');
echo json_encode([$summary['functions'][0]['name'], array_column($summary['path'], 'wt', 'name')]), "\n";

$long = array_fill_keys(array_map(fn ($n) => 'App\\' . str_repeat('é', 900) . "<b>`$n;sleep", range(1, 12)), ['wt' => 9000]);
$brief = xprof('summary', '--markdown', profile('a.xprof', $long, ['type' => 'web']))->out;
var_dump(strlen($brief) <= 8000, str_contains($brief, 'Shortened'), str_contains($brief, '<b>`1 ``'));
echo xprof('summary', '--source', 'a.xprof'), xprof('summary', '--markdown', '--json', 'a.xprof');
?>
--EXPECT--
1500 µs: []
3500 µs: ["hot_spot"]
a dispatcher: nothing
rows: nothing
rendering: nothing
in a library: Orm\rights took 51.0 ms (50.5%) in 50 calls under Orm\row, from a loop in Orm\form. 49980 at vendor/orm/Orm.php:7
in a template: Orm\parse took 50.0 ms (50.0%) in 50 calls, from a loop in view::row. 49000 at views/row.php:
from a loop: Orm\parse took 50.0 ms (50.0%) in 50 calls, from a loop in App\page. 49000 at src/App.php:9
# What to fix

100 ms, 552 calls.

## 1. Hot spot: saves up to 49.0 ms (49.0%)

- Where: `src/App.php:9`
- Evidence: `Orm\parse` took 50.0 ms (50.0%) in 50 calls, from a loop in `App\page`.
- Fix: If the calls repeat each other, make one, before the loop. If each is for another item, cache the results from one request to the next.

```
    6
    7  function page() {
    8      foreach (range(1, 50) as $n) {
>   9          \Orm\parse("```");
   10      }
   11  }
```
["main()",{"App\\page":50000,"Orm\\parse":50000}]
bool(true)
bool(true)
bool(true)
! xprof: --source needs --markdown
(2)
! xprof: choose either --markdown or --json
(2)
