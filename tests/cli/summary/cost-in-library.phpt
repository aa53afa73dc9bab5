--TEST--
Where the cost lies in a library, the first table and the heaviest path lead into it
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

/** Prints the first table's first function, and the path. */
function lead(string $case, array $times): void
{
    $file = json_decode(file_get_contents(profile('p.xprof', array_map(fn ($ms) => ['wt' => $ms * 1000], $times))), true);
    foreach ($file['functions'] as $id => [$name]) {
        if (preg_match('/^(event|view)::/', $name, $kind)) {
            $file['kinds'][$kind[1]][] = $id;
        }
    }
    file_put_contents('p.xprof', json_encode($file));
    $out = xprof('summary', 'p.xprof')->out;
    $names = fn ($heading) => preg_replace('/.*  /', '', array_slice(explode("\n", trim(section($out, $heading))), 2));
    echo "$case: {$names('Wall time')[0]}\n  ", implode(' > ', $names('The heaviest')), "\n";
}

$kernel = 'Orm\boot;Orm\pipe;Orm\next;Orm\serve';
lead('beside an event', ["$kernel;event::view" => 17, "$kernel;Orm\\form;Orm\\row;Orm\\read" => 83]);
lead('with the event beneath it too', [
    'Orm\serve;event::view' => 17, 'Orm\serve;Orm\form' => 80, 'Orm\serve;Orm\form;event::view' => 3,
]);
lead('above the event', [$kernel => 60, "$kernel;event::view" => 40]);
lead('under an event', ['event::boot;Orm\scan' => 80, 'App\page' => 20]);
lead('under a middleware', ['App\guard;Orm\next;Orm\form' => 80, 'App\guard;Orm\next;view::page' => 20]);
lead('under a template', ['view::page;Orm\render;Orm\markdown' => 55, 'view::page;Orm\render' => 5, 'App\load' => 40]);
lead('own code by two ways', ['Orm\a;App\price;abs' => 30, 'Orm\b;App\price' => 30, 'Orm\c' => 35, 'event::end' => 5]);
?>
--EXPECT--
beside an event: Orm\read
  Orm\boot > Orm\serve > Orm\form > Orm\row > Orm\read
with the event beneath it too: Orm\form
  Orm\serve > Orm\form
above the event: Orm\serve
  Orm\boot > Orm\serve > event::view
under an event: Orm\scan
  event::boot > Orm\scan
under a middleware: Orm\form
  App\guard > Orm\next > Orm\form
under a template: view::page
  view::page > Orm\markdown
own code by two ways: App\price
  App\price > abs
