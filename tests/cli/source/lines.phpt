--TEST--
show gives a function's source with each line's share, and a report has source only when asked
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require __DIR__ . '/lines.inc';

mkdir('app');
file_put_contents('app/Cart.php', <<<PHP
    <?php
    class Cart
    {
    \tpublic function total()
    \t{
    \t\tforeach (\$this->items as \$item) {
    \t\t\t\$sum += \$item->price; // \e[31m </script>
    \t\t}
    \t\treturn round(\$sum);
    \t}
    }
    PHP);
profile_with_lines('a.xprof', [['Cart::total', 'function', 'Cart.php', 4, 10, [7 => 150, 9 => 50]]]);

echo section(xprof('show', 'total', 'a.xprof', '--source-root', 'app'), 'Lines');
echo str_replace(getcwd(), '.', section(xprof('show', 'total', 'a.xprof'), 'Lines'));
echo json_encode(xprof_json('show', 'total', 'a.xprof', '--source-root', 'app')['lines'][0]['rows'][5]), "\n";
echo section(xprof('show', 'App\render', shop()), 'For the cost');

profile_with_lines('b.xprof', [['view::row', 'view', 'row.php', 1, 9, [2 => 200]], ['block', 'function', 'row.php', 4, 4, [4 => 50]]]);
preg_match('/.*% +4$/m', xprof('show', 'view::row', 'b.xprof'), $found);
echo "A part of a template: ", trim($found[0]), "\n";

foreach ([[], ['--source']] as $options) {
    $page = (new Process(xprof_command(['report', '-o', '-', '--source-root', 'app', ...$options, 'a.xprof']), ['PATH' => '']))->finish()->out;
    printf("%d %d %d\n", str_contains($page, '"line":7'), str_contains($page, 'round($sum)'), substr_count($page, '</script>'));
}
?>
--EXPECT--
Lines, by wall time
     self    total  % of it  line
                                4  public function total()
                                5  {
                                6      foreach ($this->items as $item) {
   150 ms   150 ms    75.0%     7          $sum += $item->price; // \x1b[31m </script>
                                8      }
  50.0 ms  50.0 ms    25.0%     9      return round($sum);
                               10  }
Note: Self time is sure only for a loop as a whole: that of a line without a call, such as arithmetic, may show on a line near it.
Lines, by wall time
     self    total  % of it  line
   150 ms   150 ms    75.0%     7
  50.0 ms  50.0 ms    25.0%     9
Note: ./Cart.php is missing. If the code is in another folder, name that with --source-root.
Note: Self time is sure only for a loop as a whole: that of a line without a call, such as arithmetic, may show on a line near it.
{"line":9,"costs":{"wt":50000,"total_wt":50000,"ct":50,"total_ct":50},"text":"    return round($sum);","template":null}
For the cost of each line, sample it: xprof run --flags sample -d xprof.interval_us=1000 SCRIPT
A part of a template: 50.0 ms  50.0 ms    25.0%     4
1 0 2
1 1 2
