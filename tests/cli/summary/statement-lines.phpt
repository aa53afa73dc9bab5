--TEST--
A statement's line is the user's, past libraries, wrappers and compiled templates; and a batch is no N+1
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$root = getcwd();
mkdir('storage/framework/views', recursive: true);
$compiled = 'storage/framework/views/' . md5('posts') . '.php';
file_put_contents('posts.blade.php', "{{--\n--}}\n{{ \$post->author }}");
file_put_contents($compiled, "\n<?php echo e(\$post->author); ?><?php /**PATH $root/posts.blade.php ENDPATH**/ ?>");

profile('a.xprof', [
    'App\page;App\render;Orm\load;sql::AUTHOR' => ['ct' => 50, 'wt' => 5000],
    'App\page;App\query' => ['ct' => 13],
    'App\page;App\query;Orm\load;sql::TAGS' => ['ct' => 12, 'wt' => 1200],
    'App\page;App\query;Orm\load;sql::COUNT' => ['wt' => 100],
    'App\page;Orm\load;http::GET a/?' => ['ct' => 20, 'wt' => 20],
    'App\page;Orm\load;http::{concurrent}' => ['ct' => 0, 'wt' => 3000],
], ['flags' => XPROF_FLAGS_IO, 'root' => $root]);
$file = json_decode(file_get_contents('a.xprof'), true);
$id = array_flip(array_column($file['functions'], 0));
$file['places'] = [
    ['Orm\load', 'vendor/orm/Orm.php', 30], ["run_init::$compiled", $compiled, 2], ['App\render', 'src/App.php', 20],
    ['App\query', 'src/App.php', 40], ...array_map(fn ($line) => ['App\page', 'src/App.php', $line], [10, 11, 12, 13]),
];
$file['backtraces'] = [
    [$id['sql::AUTHOR'], 50, 0, 5_000_000, 5_000_000, 0, 1, 2, 4],
    [$id['sql::TAGS'], 12, 0, 1_200_000, 1_200_000, 0, 3, 5],
    [$id['sql::COUNT'], 1, 0, 100_000, 100_000, 0, 3, 6],
    [$id['http::GET a/?'], 20, 20, 20_000, 60_000_000, 0, 7],
];
file_put_contents('a.xprof', json_encode($file));

$summary = xprof('summary', 'a.xprof')->out;
echo section($summary, 'Queries'), section($summary, 'What to fix');
$page = xprof('show', 'AUTHOR', 'a.xprof')->out;
echo section($page, 'Run from'), section($page, 'Call path');
echo json_encode(xprof_json('show', 'TAGS', '--own-path', 'vendor/orm', 'a.xprof')['paths'][0]['frames'][0]), "\n";
unlink($compiled);
echo xprof_json('summary', 'a.xprof')['findings'][0]['text'], "\n";
?>
--EXPECT--
Queries and requests: 83 in 9.32 ms, 4 distinct
     time      %  calls  mostly from        statement
  60.0 ms      *     20  src/App.php:13     http::GET a/?
  5.00 ms  53.6%     50  posts.blade.php:3  sql::AUTHOR
  3.00 ms  32.2%      0  App\page           http::{concurrent}
  1.20 ms  12.9%     12  src/App.php:11     sql::TAGS
   100 µs   1.1%      1  src/App.php:12     sql::COUNT
  * Ran alongside other requests, so these times overlap.
What to fix
  1. N+1 at posts.blade.php:3: saves 4.90 ms (52.6%)
     App\render runs sql::AUTHOR in a loop. It ran 50 times from posts.blade.php:3 (5.00 ms), reached from src/App.php:20.
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
  2. N+1 at src/App.php:11: saves 1.10 ms (11.8%)
     App\page runs sql::TAGS in a loop. It ran 12 times from src/App.php:11 (1.20 ms).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
Run from
     time  % of it  calls  line
  5.00 ms     100%     50  posts.blade.php:3
Call path in your code, innermost first: 50 calls, 5.00 ms
  line               function
  posts.blade.php:3  (a template)
  src/App.php:20     App\render
  src/App.php:10     App\page
{"function":"Orm\\load","file":"vendor\/orm\/Orm.php","at":"vendor\/orm\/Orm.php:30","template":false}
App\render runs sql::AUTHOR 50 times, for 5.00 ms (53.6%).
