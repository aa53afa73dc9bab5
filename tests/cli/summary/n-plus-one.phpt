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
echo section($output, 'Queries'), section($output, 'N+1');
?>
--EXPECT--
Queries and requests: 72 in 86.4 ms, 3 distinct
     time      %  calls  mostly from       statement
  60.0 ms  69.4%     12  App\notify        http::POST example.org/hooks/?
  25.5 ms  29.5%     51  App\Post::author  sql::SELECT * FROM users WHERE id = ?
   900 µs   1.0%      9  App\menu          sql::SELECT * FROM menu
N+1: one statement many times, where one for all the rows may do
  http::POST example.org/hooks/?
    ran 12 times (60.0 ms) in a loop of App\notify
  sql::SELECT * FROM users WHERE id = ?
    ran 50 times (25.0 ms) in a loop of App\renderPosts through App\Post::author
