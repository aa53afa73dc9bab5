--TEST--
An installed command finds the viewer beside cli/, and says so if it is missing
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

function copy_folder($from, $to)
{
    mkdir($to, 0777, true);
    foreach (array_diff(scandir($from), ['.', '..', 'node_modules']) as $name) {
        is_dir("$from/$name") ? copy_folder("$from/$name", "$to/$name") : copy("$from/$name", "$to/$name");
    }
}

$report = fn () => (new Process(php_command([], 'usr/bin/xprof', 'report', '-o', '-', shop())))->finish();
copy_folder(dirname(XPROF), 'usr/bin');
copy_folder(dirname(XPROF) . '/../cli', 'usr/share/xprof/cli');
echo $report();
copy_folder(dirname(XPROF) . '/../viewer', 'usr/share/xprof/viewer');
echo page_data($report()->out)['meta']['subject'];
?>
--EXPECTF--
! xprof: cannot read %s/usr/share/xprof/viewer/%s: No such file or directory; install xprof again
(2)
GET /cart
