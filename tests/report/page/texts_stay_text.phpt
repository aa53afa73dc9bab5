--TEST--
No name, subject, label or note can end the data's element or break its JSON
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

$markup = '</script><!--<script><img src=x onerror=alert(1)>';
$meta = ['subject' => $markup, 'labels' => [[$markup, ['hex' => 'ff']], ['7', '']], 'notes' => [$markup]];
$names = [$markup, "line\nbreak", "caf\xe9", 'caf\xe9', 'café', '404'];
$html = xprof('report', '-o', '-', profile('odd.xprof', array_fill_keys($names, ['wt' => 1]), $meta))->out;
var_dump(str_contains($html, '<img'), str_contains($html, '<!--'), substr_count($html, '</script'));
$data = page_data($html);
echo implode("\n", [...$data['names'], $data['meta']['subject'], ...$data['notes']]), "\n";
echo json_encode($data['meta']['labels'], JSON_UNESCAPED_SLASHES);
?>
--EXPECT--
bool(false)
bool(false)
int(2)
main()
</script><!--<script><img src=x onerror=alert(1)>
line\x0abreak
caf\xe9
caf\xe9 #4
café
404
</script><!--<script><img src=x onerror=alert(1)>
</script><!--<script><img src=x onerror=alert(1)>
[["</script><!--<script><img src=x onerror=alert(1)>","\\xff"],["7",""]]
