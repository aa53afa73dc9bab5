--TEST--
The commands add up packages, and with --own charge the libraries to the user's code
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require __DIR__ . '/blog.inc';

echo xprof('summary', '--limit', '4', blog('blog.xprof'));
echo section(xprof('top', '--by', 'package', 'blog.xprof')->out, 'Wall time');
echo json_encode(xprof_json('top', '--by=file', '--filter=wp-content/plugins', '-n1', 'blog.xprof')['groups']), "\n";
echo section(xprof('show', '--own', 'related', 'blog.xprof')->out, 'Callees');
echo xprof('show', '--own', 'get_meta', 'blog.xprof');
echo section(xprof('diff', '--own', 'blog.xprof', blog('after.xprof', 10000))->out, 'Better');
?>
--EXPECT--
100 ms, 454 calls

What to fix
  1. N+1 at wp-content/plugins/related/related.php: saves 38.0 ms (38.0%)
     related runs sql::SELECT meta 20 times, for 40.0 ms (40.0%).
     Fix: Load all the rows before the loop, with a join, an IN list or the ORM's eager loading. Check first that the values differ: this older profile did not compare them.
  2. Hot spot at wp-content/plugins/related/related.php: saves up to 30.0 ms (30.0%)
     levenshtein took 30.0 ms (30.0%) in 400 calls under related, from a loop in Text\Diff::run.
     Fix: Call it less often or on less data, or cache its result.

Wall time, by self cost: your code, with the libraries that it calls
     self      %    total      %  calls  package         function
  44.0 ms  44.0%  84.0 ms  84.0%      1  plugin:related  related
  40.0 ms  40.0%  40.0 ms  40.0%     20                  sql::SELECT meta
  8.00 ms   8.0%  8.00 ms   8.0%      1                  sql::SELECT 1
  5.00 ms   5.0%  90.0 ms  90.0%      1  theme:plain     view::single.php

The heaviest path
    total      %  each leads to the next
  90.0 ms  90.0%  view::single.php
  85.0 ms  85.0%  hook::the_content
  84.0 ms  84.0%  related
  40.0 ms  40.0%  sql::SELECT meta

Wall time by package: your code, with the libraries that it calls
     self      %    total      %  calls  package
  84.0 ms  84.0%  84.0 ms  84.0%      1  plugin:related
  10.0 ms  10.0%   100 ms   100%      1  wordpress
  6.00 ms   6.0%  90.0 ms  90.0%      1  theme:plain

Wall time, by self cost
     self      %    total      %  calls  function
  40.0 ms  40.0%  40.0 ms  40.0%     20  sql::SELECT meta
  30.0 ms  30.0%  30.0 ms  30.0%    400  levenshtein
  10.0 ms  10.0%  58.0 ms  58.0%     21  wpdb::query
  8.00 ms   8.0%  8.00 ms   8.0%      1  sql::SELECT 1

Queries and requests: 21 in 48.0 ms, 2 distinct
     time      %  calls  mostly from  statement
  40.0 ms  40.0%     20  related      sql::SELECT meta
  8.00 ms   8.0%      1  hook::init   sql::SELECT 1
Wall time by package
     self      %    total      %  calls  package
  78.0 ms  78.0%  78.0 ms  78.0%    421  php
  13.0 ms  13.0%   100 ms   100%     30  wordpress
  5.00 ms   5.0%  90.0 ms  90.0%      1  theme:plain
  4.00 ms   4.0%  84.0 ms  84.0%      1  plugin:related
     0 µs   0.0%  30.0 ms  30.0%      1  text/diff
[{"name":"wp-content\/plugins\/related\/related.php","ct":1,"wt":84000,"self_wt":4000}]
Callees
     time  % of it  calls  function
  40.0 ms    47.6%     20  sql::SELECT meta
! xprof: 'get_meta' is not your own code; leave out --own, or name its file with --own-path
(2)
Better: self wall time
   before    after    change       %  calls  function
  44.0 ms  24.0 ms  -20.0 ms  -45.5%   same  related
