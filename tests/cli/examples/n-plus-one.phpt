--TEST--
The N+1 example is blamed on its loop and its queries' own methods, and not on their common wrapper
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require_once dirname(XPROF, 2) . '/cli/autoload.php';

$example = dirname(XPROF, 2) . '/examples/n-plus-one.php';
$command = xprof_command(['run', '-o', 'p.xprof', $example], shared('pdo', 'pdo_sqlite'));
(new Process($command))->finish();
// The summary leaves out what saves under 1%, which depends on the machine's load.
$patterns = (new Xprof\Cli\Analysis\Figures(Xprof\Profile::load('p.xprof')))->statements()->repeated;
$lines = array_map(fn ($row) => "{$row['ct']} {$row['name']}: {$row['loop']} through {$row['caller']}\n", $patterns);
sort($lines);
echo implode('', $lines), xprof('check', 'p.xprof', '--max', 'sql::*:ct=20');
?>
--EXPECTF--
200 sql::SELECT count(*) FROM comments WHERE post_id = ?: Blog\renderFrontPage through Blog\Repository::commentCount
200 sql::SELECT name FROM authors WHERE id = ?: Blog\renderFrontPage through Blog\Repository::authorName
p.xprof
%s/examples/n-plus-one.php
          spent  max  budget
  BROKEN    404   20  sql::*:ct=20, at n-plus-one.php:26

Broken: 1 of 1 budget
(1)
