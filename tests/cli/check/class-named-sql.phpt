--TEST--
The methods of a class called sql, http or load are no statements, for budgets or for the summary
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php
    class sql { static function quote() {} }
    class http { static function GET() {} }
    class load { static function all() { for ($end = hrtime(true) + 20e6; hrtime(true) < $end;); } }
    for ($i = 0; $i < 50; $i++) { sql::quote(); http::GET(); }
    load::all();');
$summary = xprof('run', '--flags', 'stacks,io,no_builtins', '-o', 'p.xprof', 'app.php')->err;
var_dump(str_contains($summary, 'load::all'), preg_match('/Queries|N\+1|Compiling/', $summary));
foreach (['sql::*', 'http::*', 'sql::quote', '\sql::*', 'sq*'] as $pattern) {
    echo "$pattern: ", xprof_json('check', 'p.xprof', '--max', "$pattern:ct=0")['files'][0]['budgets'][0]['value'], "\n";
}
?>
--EXPECT--
bool(true)
int(0)
sql::*: 0
http::*: 0
sql::quote: 50
\sql::*: 50
sq*: 50
