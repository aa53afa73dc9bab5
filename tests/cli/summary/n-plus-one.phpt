--TEST--
An N+1 is blamed on the application's loop, and not on the library
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$query = 'Orm\Connection::run;PDOStatement::execute;sql::SELECT * FROM users WHERE id = ?';
profile('p.xprof', [
    "App\\page;App\\renderPosts;App\\Post::author" => ['ct' => 50],
    "App\\page;App\\renderPosts;App\\Post::author;$query" => ['ct' => 50, 'wt' => 25000],
    "App\\page;App\\login;$query" => ['wt' => 500],
    'App\page;App\notify;Orm\each;http::POST example.org/hooks/?' => ['ct' => 12, 'wt' => 60000],
    'App\page;App\menu;sql::SELECT * FROM menu' => ['ct' => 9, 'wt' => 900],
], ['flags' => 128]);
$output = xprof('summary', 'p.xprof')->out;
echo section($output, 'Queries'), section($output, 'What to fix');
?>
--EXPECT--
Queries and requests: 72 in 86.4 ms, 3 distinct
     time      %  calls  mostly from       statement
  60.0 ms  69.4%     12  App\notify        http::POST example.org/hooks/?
  25.5 ms  29.5%     51  App\Post::author  sql::SELECT * FROM users WHERE id = ?
   900 µs   1.0%      9  App\menu          sql::SELECT * FROM menu
What to fix
  1. N+1 at src/App.php:7: saves 55.0 ms (63.7%)
     App\notify runs http::POST example.org/hooks/? 12 times, for 60.0 ms (69.4%).
     Fix: Ask for all the items in one request, or send the requests together, as a Guzzle pool does. Check first that the values differ: this older profile did not compare them.
  2. N+1 at src/App.php:7: saves 24.5 ms (28.4%)
     App\renderPosts runs sql::SELECT * FROM users WHERE id = ? 50 times, for 25.0 ms (28.9%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
